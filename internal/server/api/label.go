package api

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/label/input"
	"github.com/proviso/proviso/lang"
)

func (s *Service) checkLabel(_ context.Context, request label.Request) (label.Result, error) {
	return s.options.Dictionary.Check(request)
}

type labelFiles struct {
	Files  []File `json:"file" doc:"One or more files: images, PDF, DOCX, text, OCR output, block JSON, CSV or XLSX."`
	Panels bool   `json:"panels,omitzero" doc:"Read the files as the sides of one label."`
	Column string `json:"column,omitzero" doc:"The heading of the spreadsheet column that holds each label's text."`
	reading
	checking
}

// checking holds the fields that apply to every label of a request.
type checking struct {
	Edition label.Edition `json:"edition,omitzero" doc:"The editions of GB 7718 and GB 28050. The default is 2011. A label's own edition wins."`
	Lang    lang.Lang     `json:"lang,omitzero" doc:"Language of the prose. The default is that of the label."`
}

func (c checking) validate() error {
	if err := c.Edition.Validate(); err != nil {
		return invalid.Field("edition", "%v", err)
	}
	return validateLang(c.Lang)
}

func validateLang(l lang.Lang) error {
	if err := l.Validate(); err != nil {
		return invalid.Field("lang", "%v", err)
	}
	return nil
}

// readLabel is a label with the pictures of its pages.
type readLabel struct {
	input.Label
	images map[int][]byte
}

// readLabels goes on after a file that cannot be read, unless it is the only one.
func (s *Service) readLabels(ctx context.Context, request labelFiles, withImages bool) ([]readLabel, error) {
	if len(request.Files) == 0 {
		return nil, missingFile()
	}
	if err := request.validate(); err != nil {
		return nil, err
	}
	documents, release := s.reader(request.reading)
	defer release()
	reader := input.Reader{Dictionary: s.options.Dictionary, Documents: documents, Encoding: s.encoding(request.reading), Column: request.Column}
	var labels []readLabel
	for _, files := range request.groups() {
		found, err := readGroup(ctx, reader, files)
		if _, isFault := errors.AsType[*invalid.Error](err); err != nil && (!isFault || len(files) == len(request.Files)) {
			return nil, blame("file", err)
		}
		if err != nil {
			found = []input.Label{{Name: files[0].Name, Err: err}}
		}
		for _, one := range found {
			images := map[int][]byte{}
			for i := 0; withImages && i < min(len(one.Sources), mostImages); i++ {
				file := files[one.Sources[i].File]
				if picture, err := documents.PageImage(ctx, file.Name, file.Data, one.Sources[i].Page); err == nil {
					images[i+1] = picture.Data
				}
			}
			labels = append(labels, readLabel{one, images})
		}
	}
	return labels, ctx.Err()
}

// mostImages bounds the pictures of one label. Any further pages are shown as text.
const mostImages = 12

// groups puts together the files that are read as one.
func (r labelFiles) groups() (groups [][]input.File) {
	for i, file := range r.Files {
		if i == 0 || !r.Panels {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], input.File{Name: file.Name, Data: file.Data})
	}
	return groups
}

func readGroup(ctx context.Context, reader input.Reader, files []input.File) ([]input.Label, error) {
	if len(files) == 1 {
		return reader.Read(ctx, files[0])
	}
	one, err := reader.ReadPanels(ctx, files...)
	return []input.Label{one}, err
}

// checkAll gives a label that fails its reason, and goes on.
func (s *Service) checkAll(labels []readLabel, how checking) []report.Label {
	reports := make([]report.Label, len(labels))
	for i, one := range labels {
		reports[i] = report.Label{Name: one.Name, Images: one.images}
		request, err := one.Request, one.Err
		if err == nil {
			request.Edition, request.Lang = cmp.Or(request.Edition, how.Edition), cmp.Or(request.Lang, how.Lang)
			reports[i].Result, err = s.options.Dictionary.Check(request)
		}
		if err != nil {
			reports[i].Failure = validText(err.Error())
		}
	}
	return reports
}

type labelResults struct {
	Labels []labelResult `json:"labels" doc:"One for each file, row of a spreadsheet, or set of panels."`
}

type labelResult struct {
	File   string        `json:"file" doc:"The file's name, with the row where it holds several labels."`
	Error  string        `json:"error,omitzero" doc:"Why the label was not checked."`
	Result *label.Result `json:"result,omitzero" doc:"What the checks observed, unless there is an error."`
}

func resultOf(checked *report.Label) labelResult {
	if checked.Failure != "" {
		return labelResult{File: checked.Name, Error: checked.Failure}
	}
	return labelResult{File: checked.Name, Result: &checked.Result}
}

func (s *Service) checkLabelFiles(ctx context.Context, request labelFiles) (results labelResults, err error) {
	labels, err := s.readLabels(ctx, request, false)
	for _, checked := range s.checkAll(labels, request.checking) {
		results.Labels = append(results.Labels, resultOf(&checked))
	}
	return results, err
}

type labelExport struct {
	labelFiles
	Format string `json:"format" enum:"xlsx csv html" doc:"The kind of file."`
}

func (s *Service) exportLabelFiles(ctx context.Context, request labelExport) (Download, error) {
	return s.exportLabels(request.Format, request.checking, func() ([]readLabel, error) {
		return s.readLabels(ctx, request.labelFiles, request.Format == "html")
	})
}

func (s *Service) exportLabels(format string, how checking, read func() ([]readLabel, error)) (Download, error) {
	write := map[string]func(io.Writer, []report.Label) error{"xlsx": report.LabelsXLSX, "csv": report.LabelsCSV, "html": report.LabelsHTML}[format]
	if write == nil {
		return Download{}, invalid.Field("format", "must be xlsx, csv or html")
	}
	labels, err := read()
	if err != nil {
		return Download{}, err
	}
	return download("label-findings", format, func(w io.Writer) error { return write(w, s.checkAll(labels, how)) })
}
