// Package textfile reads text files as people save them, writes files whole or not at all, and has the
// error type for bad input.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// MiB is the unit of size limits.
const MiB = 1 << 20

// Read returns the text of a file of at most limit bytes, as Decode gives it. Its errors are of type *Error.
func Read(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Unreadable(path, err)
	}
	defer file.Close()
	return ReadFrom(path, file, limit)
}

// ReadFrom is Read for an open file or a stream, which messages call name.
func ReadFrom(name string, r io.Reader, limit int64) (string, error) {
	var data bytes.Buffer
	size := sizeOf(r)
	if size <= limit {
		data.Grow(int(size) + bytes.MinRead)
		var err error
		if size, err = data.ReadFrom(io.LimitReader(r, limit+1)); err != nil {
			return "", Unreadable(name, err)
		}
	}
	if size > limit {
		return "", Errorf(name, 0, "the file is larger than the limit of %g MiB; split it", float64(limit)/MiB)
	}
	return Decode(name, data.Bytes())
}

// sizeOf returns the length of a regular file, and 0 for any other reader.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// Unreadable returns the *Error for a file or folder that the system would not open or read.
func Unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return Errorf(name, 0, "no such file; check the path")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Errorf(name, 0, "cannot be read (%v); give a file that you may read", err)
}

// Decode returns text as UTF-8, with line feeds for line ends, and with no byte order mark or colours of a terminal.
// It takes UTF-8, UTF-16 with or without a mark, and UTF-32 with one; what is none of these it reads as Windows-1252.
func Decode(name string, data []byte) (string, error) {
	if kind := binaryKind(data); kind != "" {
		return "", Errorf(name, 0, "this is %s, not text; give the text in it as a file of its own", kind)
	}
	if charset := detect(data); charset != nil {
		var err error
		if data, err = charset.NewDecoder().Bytes(data); err != nil {
			return "", Errorf(name, 0, "cannot be read as %v; save it as UTF-8", charset)
		}
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	// A mark at the start of a later line is left by joining files.
	text = strings.ReplaceAll(text, "\n\ufeff", "\n")
	if strings.Contains(text, "\x1b[") {
		text = colour.ReplaceAllString(text, "")
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", Errorf(name, lineAt(text, at), "a zero byte shows that this is not text; save it as plain UTF-8 text")
	}
	if at := invalidAt(text); at >= 0 {
		return "", Errorf(name, lineAt(text, at), "the file is UTF-8 but for byte 0x%02X on this line; retype that character", text[at])
	}
	return text, nil
}

var colour = regexp.MustCompile("\x1b\\[[0-9;]*m")

func binaryKind(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return "a gzip archive"
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return "a zip archive or an Office document"
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "an Office document"
	}
	return ""
}

// detect returns nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), isUTF16(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), isUTF16(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data), isMostlyUTF8(data):
		return nil
	default:
		return charmap.Windows1252
	}
}

// isUTF16 reports whether most pairs of bytes have a zero at index high alone, as ASCII has in UTF-16.
func isUTF16(data []byte, high int) bool {
	data = data[:min(len(data), 4096)]
	ascii := 0
	for i := 0; i+1 < len(data); i += 2 {
		if data[i+high] == 0 && data[i+1-high] != 0 {
			ascii++
		}
	}
	return ascii*4 > len(data)
}

// isMostlyUTF8 tells damaged UTF-8, which Windows-1252 would garble throughout, from true Windows-1252.
func isMostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}

func invalidAt(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			return i
		}
	}
	return -1
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
