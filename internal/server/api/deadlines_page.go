package api

import (
	"context"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/lang"
)

// viewedContract is a file, or the snapshot that an earlier answer made of it.
type viewedContract struct {
	File File `json:"file,omitzero"`
	reading
	Snapshot []byte `json:"snapshot,omitzero"`
	dating
}

type contractView struct {
	report.ContractView
	Lang         lang.Lang `json:"lang"`
	TextLang     lang.Lang `json:"text_lang"`
	ModelFailure string    `json:"model_failure,omitzero"`
	Snapshot     []byte    `json:"snapshot"`
}

func (s *Service) viewContract(ctx context.Context, request viewedContract) (contractView, error) {
	contract, err := s.undated(ctx, request)
	if err != nil {
		return contractView{}, err
	}
	view := contractView{ContractView: contract.View(), Lang: contract.Register.Lang, TextLang: lang.Detect(contract.Document.Text)}
	if failure := contract.Register.ModelFailure; failure != nil {
		view.ModelFailure = validText(failure.Error())
	}
	view.Snapshot, err = s.snapshots.seal(contract)
	return view, err
}

// undated returns the whole register, doing no more work than the request leaves to do.
func (s *Service) undated(ctx context.Context, request viewedContract) (contract report.Contract, err error) {
	if request.Snapshot != nil {
		contract, err = s.snapshots.open(request.Snapshot)
	} else {
		contract.Document, err = s.readDocument(ctx, request.File, request.reading)
	}
	if err != nil || request.Snapshot != nil && contract.Register.Lang == request.Lang {
		return contract, err
	}
	return s.scan(ctx, contract.Document, deadline.Options{Lang: request.Lang})
}

func (s *Service) dated(ctx context.Context, request viewedContract) (contract report.Contract, err error) {
	options, err := request.options()
	if err != nil {
		return contract, err
	}
	if contract, err = s.undated(ctx, request); err != nil {
		return contract, err
	}
	err = contract.Register.Schedule(contract.Document, options)
	return contract, err
}

type duesView struct {
	Dues []report.DueView `json:"dues"`
}

func (s *Service) viewDues(ctx context.Context, request viewedContract) (duesView, error) {
	contract, err := s.dated(ctx, request)
	if err != nil {
		return duesView{}, err
	}
	return duesView{contract.Dues()}, nil
}

type viewedContractExport struct {
	viewedContract
	registerFormat
}

func (s *Service) exportViewedContract(ctx context.Context, request viewedContractExport) (Download, error) {
	return request.export(func() (report.Contract, error) { return s.dated(ctx, request.viewedContract) })
}
