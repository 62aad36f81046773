// Package picture opens images within the limits, and tells those that show text.
package picture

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

// Check reads an image's size from its header, and refuses one that is too large.
func Check(data []byte) (image.Config, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		return config, errDamaged()
	}
	if config.Width > limit.Pixels/config.Height {
		return config, invalid.Input("the image has %d by %d pixels, and the limit is %d million: scale it down",
			config.Width, config.Height, limit.Pixels/1_000_000)
	}
	return config, nil
}

// Decode returns an image that passes Check, and the name of its format.
func Decode(data []byte) (image.Image, string, error) {
	if _, err := Check(data); err != nil {
		return nil, "", err
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", errDamaged()
	}
	return decoded, format, nil
}

func errDamaged() error {
	return invalid.Input("the image is damaged, or of a kind that cannot be read: save it as PNG or JPEG")
}
