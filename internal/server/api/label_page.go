package api

import (
	"context"
	"errors"
	"slices"

	"github.com/proviso/proviso/label"
)

// viewedLabels are files, or the labels that an earlier answer read from them.
type viewedLabels struct {
	labelFiles
	Labels []viewedLabel `json:"labels,omitzero"`
}

type viewedLabel struct {
	File    string        `json:"file"`
	Error   string        `json:"error,omitzero"`
	Request label.Request `json:"request,omitzero"`
	// Corrected, if given, holds the lines of each page as the user has retyped them.
	Corrected [][]correctedLine `json:"corrected,omitzero"`
	Images    map[int][]byte    `json:"images,omitzero"`
}

type correctedLine struct {
	Text string    `json:"text"`
	Box  label.Box `json:"bbox,omitzero"`
}

// labelsOf drops a label's own edition and language, since the page's controls must say what was used.
func (s *Service) labelsOf(ctx context.Context, request viewedLabels, withImages bool) (labels []readLabel, err error) {
	if len(request.Labels) == 0 {
		labels, err = s.readLabels(ctx, request.labelFiles, withImages)
	} else {
		labels, err = s.restoreLabels(request), request.validate()
	}
	for i := range labels {
		labels[i].Request.Edition, labels[i].Request.Lang = "", ""
	}
	return labels, err
}

func (s *Service) restoreLabels(request viewedLabels) []readLabel {
	labels := make([]readLabel, len(request.Labels))
	for i, viewed := range request.Labels {
		one := &labels[i]
		one.Name, one.Request, one.images = viewed.File, viewed.Request, viewed.Images
		switch {
		case viewed.Corrected != nil:
			one.Request, one.Err = s.options.Dictionary.Arrange(viewed.panels()...)
		case viewed.Error != "":
			one.Err = errors.New(viewed.Error)
		}
	}
	return labels
}

// panels keeps the mark of OCR and the count of unread pictures, since a correction may leave both faults.
func (v viewedLabel) panels() []label.Panel {
	panels := make([]label.Panel, len(v.Corrected))
	for i, lines := range v.Corrected {
		panels[i] = label.Panel{Width: 1, Height: 1, OCR: v.Request.OCR}
		if i == 0 {
			panels[i].UnreadPictures = v.Request.UnreadPictures
		}
		for _, line := range lines {
			panels[i].Pieces = append(panels[i].Pieces, label.Piece{Text: line.Text, Box: line.Box})
		}
	}
	return panels
}

type labelsView struct {
	Labels []labelView `json:"labels"`
}

// labelView adds to a result what it takes to show the evidence, and to check the label again.
type labelView struct {
	labelResult
	Request label.Request `json:"request"`
	Blocks  []label.Block `json:"blocks"`
	// Places has one for each finding and then each upcoming one, null for what is missing.
	Places []*label.Place `json:"places"`
	Images map[int][]byte `json:"images"`
}

func (s *Service) viewLabels(ctx context.Context, request viewedLabels) (view labelsView, err error) {
	labels, err := s.labelsOf(ctx, request, true)
	if err != nil {
		return view, err
	}
	for i, checked := range s.checkAll(labels, request.checking) {
		one := labelView{labelResult: resultOf(&checked), Request: labels[i].Request, Blocks: checked.Result.Blocks, Images: checked.Images}
		for _, risk := range slices.Concat(checked.Result.Risks, checked.Result.Upcoming) {
			one.Places = append(one.Places, risk.Place)
		}
		view.Labels = append(view.Labels, one)
	}
	return view, nil
}

type viewedLabelsExport struct {
	viewedLabels
	Format string `json:"format"`
}

func (s *Service) exportViewedLabels(ctx context.Context, request viewedLabelsExport) (Download, error) {
	return s.exportLabels(request.Format, request.checking, func() ([]readLabel, error) { return s.labelsOf(ctx, request.viewedLabels, false) })
}
