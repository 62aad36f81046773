package cli

import (
	"github.com/proviso/proviso/document/read"
)

// documentFlags are the flags of every command that reads documents.
type documentFlags struct {
	Encoding     string `placeholder:"NAME" help:"Encoding of text, HTML and CSV files that are not UTF-8, such as gb18030."`
	OCRLanguages string `name:"ocr-lang" placeholder:"LANGS" env:"PROVISO_OCR_LANG" help:"Tesseract languages for scans and images, such as chi_tra. By default each is read as Chinese or as English."`
}

// reader returns a reader whose notices go to the console. The caller closes it.
func (f documentFlags) reader(con *console) *read.Reader {
	return read.New(f.options(con.notice))
}

func (f documentFlags) options(notice func(string)) read.Options {
	return read.Options{Encoding: f.Encoding, Languages: f.OCRLanguages, Notice: notice}
}
