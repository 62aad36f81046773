// Command proviso checks contract deadlines, Chinese food labels and ship regulations, offline.
package main

import (
	"os"

	"github.com/proviso/proviso/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
