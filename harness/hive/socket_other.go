//go:build !linux

package hive

import "net"

func quiet(socket net.Conn) net.Conn { return socket }
