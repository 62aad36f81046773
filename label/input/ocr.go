package input

import (
	"math"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// The engines nest their lists in many ways and name nothing in some, so their
// output is told apart by its shape.

var errUnknownShape = invalid.Input("this JSON has neither raw_text_lines nor blocks, and is not the output of PaddleOCR, PaddleHub or RapidOCR")

// readOCR returns a panel for each page of the values.
func readOCR(values []jsontext.Value) ([]label.Panel, error) {
	var panels []label.Panel
	for _, value := range values {
		var tree any
		if err := wire.Decode(value, &tree, jsontext.AllowDuplicateNames(true)); err != nil {
			return nil, err
		}
		if value.Kind() != '{' && value.Kind() != '[' {
			return nil, invalid.Input("must be a JSON object")
		}
		pages, err := ocrPages(tree)
		if err != nil {
			return nil, err
		}
		panels = append(panels, pages...)
	}
	return panels, nil
}

func page(pieces []label.Piece) []label.Panel {
	return []label.Panel{{Pieces: pieces, OCR: true, Unordered: true}}
}

func ocrPages(tree any) ([]label.Panel, error) {
	switch tree := tree.(type) {
	case nil:
		return page(nil), nil
	case map[string]any:
		return objectPages(tree)
	case []any:
		return listPages(tree)
	}
	return nil, errUnknownShape
}

func objectPages(object map[string]any) ([]label.Panel, error) {
	if _, ok := object["rec_texts"]; ok {
		return parallelArrays(object, "rec_texts", "rec_polys", "rec_boxes", "dt_polys")
	}
	if _, ok := object["txts"]; ok {
		return parallelArrays(object, "txts", "boxes")
	}
	for _, wrapper := range []string{"res", "overall_ocr_res", "results", "result", "ocrResults", "layoutParsingResults", "prunedResult"} {
		if inner, ok := object[wrapper]; ok {
			return ocrPages(inner)
		}
	}
	return nil, errUnknownShape
}

// parallelArrays reads PaddleOCR 3 and RapidOCR. The first of the box arrays that is there serves.
func parallelArrays(object map[string]any, textKey string, boxKeys ...string) ([]label.Panel, error) {
	texts, ok := object[textKey].([]any)
	if !ok && object[textKey] != nil {
		return nil, invalid.Field(textKey, "must be an array of strings")
	}
	pieces := make([]label.Piece, len(texts))
	for i, value := range texts {
		if pieces[i].Text, ok = value.(string); !ok {
			return nil, invalid.Field(textKey, "must be an array of strings")
		}
	}
	for _, key := range boxKeys {
		boxes, _ := object[key].([]any)
		if len(boxes) == 0 {
			continue
		}
		if len(boxes) != len(texts) {
			return nil, invalid.Field(key, "has %d boxes for the %d entries of %s", len(boxes), len(texts), textKey)
		}
		for i, box := range boxes {
			if pieces[i], ok = placed(pieces[i].Text, box); !ok {
				return nil, invalid.Field(key, "entry %d is neither four corners nor [xmin, ymin, xmax, ymax]", i)
			}
		}
		break
	}
	return page(pieces), nil
}

// listPages reads a list of entries as one page, and any other list as pages.
func listPages(list []any) ([]label.Panel, error) {
	if len(list) == 0 {
		return page(nil), nil
	}
	if _, ok := entry(list[0]); ok {
		pieces := make([]label.Piece, len(list))
		for i, value := range list {
			if pieces[i], ok = entry(value); !ok {
				return nil, invalid.Input("entry %d of the OCR output is not a box with its text", i)
			}
		}
		return page(pieces), nil
	}
	var panels []label.Panel
	for i, value := range list {
		if times, ok := numbers(value); ok && i > 0 && len(times) > 0 {
			continue // RapidOCR returns its timings after the result.
		}
		pages, err := ocrPages(value)
		if err != nil {
			return nil, err
		}
		panels = append(panels, pages...)
	}
	return panels, nil
}

// entry reads [box, [text, score]], [box, text, score], {"text", "text_region"} or {"txt", "box"}.
func entry(value any) (label.Piece, bool) {
	var text, box any
	switch value := value.(type) {
	case map[string]any:
		if text, box = value["text"], value["text_region"]; text == nil {
			text, box = value["txt"], value["box"]
		}
	case []any:
		if len(value) < 2 {
			return label.Piece{}, false
		}
		box, text = value[0], value[1]
		if pair, ok := text.([]any); ok && len(pair) > 0 {
			text = pair[0]
		}
	}
	words, ok := text.(string)
	if !ok {
		return label.Piece{}, false
	}
	return placed(words, box)
}

// placed reads a box as [xmin, ymin, xmax, ymax], or as corners from the top left, clockwise.
func placed(text string, box any) (label.Piece, bool) {
	piece := label.Piece{Text: text}
	if edges, ok := numbers(box); ok && len(edges) == 4 {
		piece.Box = label.Box{X: edges[0], Y: edges[1], W: edges[2] - edges[0], H: edges[3] - edges[1]}
		return piece, piece.Box.W >= 0 && piece.Box.H >= 0
	}
	corners, _ := box.([]any)
	var points [][]float64
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, corner := range corners {
		point, ok := numbers(corner)
		if !ok || len(point) != 2 {
			return piece, false
		}
		points = append(points, point)
		left, top, right, bottom = min(left, point[0]), min(top, point[1]), max(right, point[0]), max(bottom, point[1])
	}
	if len(points) < 4 {
		return piece, false
	}
	piece.Box = label.Box{X: left, Y: top, W: right - left, H: bottom - top}
	if across, down := points[1][0]-points[0][0], points[1][1]-points[0][1]; len(points) == 4 && across > math.Abs(down) {
		piece.Slope = down / across
	}
	return piece, true
}

func numbers(value any) ([]float64, bool) {
	const farthest = 1e9
	list, ok := value.([]any)
	all := make([]float64, len(list))
	for i := 0; ok && i < len(list); i++ {
		all[i], ok = list[i].(float64)
		ok = ok && math.Abs(all[i]) < farthest
	}
	return all, ok
}
