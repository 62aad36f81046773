package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label"
)

const formatYAML format = "yaml"

type labelDictCommand struct {
	File string `arg:"" optional:"" help:"A dictionary to check. Without one, the built-in dictionary is printed."`
}

func (c *labelDictCommand) Run(ctx context.Context, con *console, parent *labelCommand) error {
	flags := parent.Output
	if path := cmp.Or(c.File, parent.Dict); path != "" {
		return checkDictionary(ctx, con, path, flags, parent.Reading.Documents.Encoding)
	}
	if formatOf(flags.Output) != formatJSON {
		flags.Format = cmp.Or(flags.Format, formatYAML)
	}
	out, err := con.output(flags, formatYAML, formatJSON)
	if err != nil {
		return err
	}
	content := []byte(label.BuiltinYAML())
	if out.format == formatJSON {
		if content, err = label.BuiltinJSON(); err != nil {
			return err
		}
	}
	return writeBytes(ctx, out, content)
}

func checkDictionary(ctx context.Context, con *console, path string, flags outputFlags, encoding string) error {
	flags.Format = cmp.Or(flags.Format, formatText)
	out, err := con.output(flags, formatText)
	if err != nil {
		return err
	}
	dictionary, err := loadDictionary(con, path, encoding)
	if err != nil {
		return err
	}
	return out.writeText(ctx, func(p *report.Printer) {
		p.Line(0, report.Bold.Of(path), report.Good.Of(flags.Lang.Sprintf("valid: version %s, %d checks", "有效：版本 %s，%d 项检查",
			dictionary.Version(), len(dictionary.Checks()))))
		for _, notice := range dictionary.Notices(flags.Lang) {
			p.Blank()
			p.Paragraph(2, report.Normal.Of(notice))
		}
	})
}

// loadDictionary returns the built-in dictionary for "". Each line of its error names the file.
func loadDictionary(con *console, path, encoding string) (*label.Dictionary, error) {
	if path == "" {
		return label.Builtin(), nil
	}
	data, err := con.readFile(path)
	var source string
	if err == nil {
		source, err = text.Decode(data, encoding)
	}
	var dictionary *label.Dictionary
	if err == nil {
		dictionary, err = label.ParseDictionary(source)
	}
	if err != nil {
		return nil, errors.New(path + ": " + strings.ReplaceAll(err.Error(), "\n", "\n"+path+": "))
	}
	return dictionary, nil
}

type labelSchemaCommand struct {
	Name string `arg:"" enum:"input,output,dictionary" help:"input, output or dictionary."`
}

func (c *labelSchemaCommand) Run(ctx context.Context, con *console, parent *labelCommand) error {
	out, err := con.output(parent.Output, formatJSON)
	if err != nil {
		return err
	}
	schema, err := fs.ReadFile(label.Schemas(), c.Name+".schema.json")
	if err != nil {
		return err
	}
	return writeBytes(ctx, out, schema)
}

func writeBytes(ctx context.Context, out output, content []byte) error {
	return out.write(ctx, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
