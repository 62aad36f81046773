package cli

import (
	"fmt"
	"os"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship"
)

// rulebookFlags are embedded in each command that uses the ship rulebook.
type rulebookFlags struct {
	Ship  string `help:"Take the ship's facts from FILE (YAML or JSON)." placeholder:"FILE"`
	Rules string `help:"Add your own rules from DIR." placeholder:"DIR" env:"PROVISO_RULES"`
}

// open returns the rulebook and the saved ship's facts, if any.
func (f rulebookFlags) open(con *console, encoding string) (*ship.Rulebook, ship.Facts, error) {
	book, err := loadRulebook(f.Rules)
	if err != nil || f.Ship == "" {
		return book, nil, err
	}
	data, err := con.readFile(f.Ship)
	if err != nil {
		return nil, nil, err
	}
	var facts ship.Facts
	source, err := text.Decode(data, encoding)
	if err == nil {
		facts, err = book.ParseShip(source)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", f.Ship, err)
	}
	return book, facts, nil
}

func loadRulebook(dir string) (*ship.Rulebook, error) {
	if dir == "" {
		return ship.Builtin(), nil
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s: --rules takes a folder that exists", dir)
	}
	book, err := ship.Load(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return book, nil
}
