// Package examples holds the sample inputs that the docs and the web page offer.
package examples

import "embed"

// Files is this folder.
//
//go:embed *
var Files embed.FS
