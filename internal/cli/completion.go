package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"bash, zsh, fish or powershell."`
	Line  string `hidden:"" help:"Print the completions of this unfinished command line."`
}

const bashCompletion = `_proviso() { COMPREPLY=($(proviso completion bash --line="${COMP_LINE:0:$COMP_POINT}")); }
complete -o default -F _proviso proviso`

var completionScripts = map[string]string{
	"bash": bashCompletion,
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\n" + bashCompletion,
	"fish": `complete -c proviso -a '(proviso completion fish --line=(commandline -cp))'`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName proviso -ScriptBlock {
  param($word, $line, $cursor)
  proviso completion powershell "--line=$line$(if (-not $word) { ' ' })"
}`,
}

func (c *completionCommand) Run(parsed *kong.Context, con *console) error {
	lines := []string{completionScripts[c.Shell]}
	if c.Line != "" {
		lines = completions(parsed.Model.Node, c.Line)
	}
	for _, line := range lines {
		if _, err := fmt.Fprintln(con.stdout, line); err != nil {
			return err
		}
	}
	return nil
}

// completions lists the commands or flags that could end line. The shell adds file names.
func completions(node *kong.Node, line string) []string {
	words := strings.Split(line, " ")
	unfinished := words[len(words)-1]
	for _, word := range words[:len(words)-1] {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			node = node.Children[i]
		}
	}
	var names []string
	if strings.HasPrefix(unfinished, "-") {
		if node.DefaultCmd != nil {
			node = node.DefaultCmd
		}
		for _, flag := range slices.Concat(node.AllFlags(true)...) {
			names = append(names, "--"+flag.Name)
		}
	} else {
		for _, child := range node.Children {
			if !child.Hidden {
				names = append(names, child.Name)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, unfinished) })
}
