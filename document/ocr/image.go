package ocr

import (
	"bytes"
	"image"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format

	_ "golang.org/x/image/bmp"  // registers the format
	_ "golang.org/x/image/tiff" // registers the format
	_ "golang.org/x/image/webp" // registers the format

	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/invalid"
)

// checkImage reads an image's size from its header. Nothing else may reach
// Tesseract, which takes input that is no image for a list of files to open.
func checkImage(data []byte) (image.Config, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		return config, invalid.Input("the image is damaged, or of a kind that cannot be read: save it as PNG or JPEG")
	}
	if config.Width > limit.Pixels/config.Height {
		return config, invalid.Input("the image has %d by %d pixels, and the limit is %d million: scale it down",
			config.Width, config.Height, limit.Pixels/1_000_000)
	}
	return config, nil
}
