package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestDecodeReadsEveryEncodingAndLineEnd(t *testing.T) {
	const want = "SELECT 'café €';\n\nSELECT 2;\n"
	for name, charset := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with mark":   unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE and mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE and mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32":            utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			data, err := charset.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", end)))
			require.NoError(t, err)
			got, err := Decode("a.sql", data)
			require.NoError(t, err, name)
			assert.Equal(t, want, got, "%s with %q", name, end)
		}
	}
}

func TestDecodeDropsColours(t *testing.T) {
	got, err := Decode("a.sql", []byte("\x1b[1;32m| \x1b[mCREATE TABLE t (a int) -- '\x1b'"))
	require.NoError(t, err)
	assert.Equal(t, "| CREATE TABLE t (a int) -- '\x1b'", got)
}

func TestDecodeNamesWhatIsNotText(t *testing.T) {
	for data, want := range map[string]string{
		"\x1f\x8b\x08":             "a: this is a gzip archive",
		"PK\x03\x04":               "a: this is a zip archive",
		"line one\nline two\x00\n": "a:2: a zero byte",
		"é é\né \xff":              "a:2: the file is UTF-8 but for byte 0xFF",
	} {
		_, err := Decode("a", []byte(data))
		assert.ErrorContains(t, err, want)
	}
}

func TestReadRefusesWhatItCannotRead(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "a")
	require.NoError(t, os.WriteFile(file, []byte("12345"), 0o600))

	text, err := Read(file, 5)
	require.NoError(t, err)
	assert.Equal(t, "12345", text)

	for path, want := range map[string]string{file: "larger than the limit", folder: "is a directory", file + "b": "no such file"} {
		_, err := Read(path, 4)
		var bad *Error
		require.ErrorAs(t, err, &bad)
		assert.Equal(t, path, bad.File)
		assert.Contains(t, bad.Message, want)
	}
}

func TestWriteReplacesThroughALinkAndLeavesNothingElse(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	file, link := filepath.Join(folder, "a"), filepath.Join(folder, "link")
	require.NoError(t, Write(file, []byte("one")))
	require.NoError(t, os.Chmod(file, 0o600))
	require.NoError(t, os.Symlink(file, link))
	require.NoError(t, Write(link, []byte("two")))

	data, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "two", string(data))
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, entries, 2)
	assert.ErrorContains(t, Write(folder, nil), folder)
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Add([]byte("caf\xe9\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Decode("a", data); err == nil {
			assert.True(t, utf8.ValidString(text))
			assert.NotContains(t, text, "\r")
		}
	})
}
