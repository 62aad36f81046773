// Package cli is the proviso command: flags, files and exit codes.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

// commands is the command line. Each command has a method
// Run(context.Context, *console) error.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Deadlines  deadlinesCommand  `cmd:"" help:"List the time bars of contracts, with their due dates."`
	Label      labelCommand      `cmd:"" help:"Check Chinese food labels."`
	Ask        askCommand        `cmd:"" help:"Ask what SOLAS, MARPOL or the Load Lines Convention requires of a ship."`
	Verify     verifyCommand     `cmd:"" help:"Check anyone's answer to a ship question against the rulebook."`
	Divisions  divisionsCommand  `cmd:"" help:"Check a schedule of fire divisions, and word each defect."`
	Rules      rulesCommand      `cmd:"" help:"List the ship rulebook's topics, or print a topic or a table."`
	Ingest     ingestCommand     `cmd:"" help:"Add your own regulations to the library."`
	Search     searchCommand     `cmd:"" help:"Find the provision for a ship in the library."`
	Diagnose   diagnoseCommand   `cmd:"" help:"Check that the library's tables are whole and agree with the rulebook."`
	Library    libraryCommand    `cmd:"" help:"List, read and remove the documents of the library."`
	Serve      serveCommand      `cmd:"" help:"Serve the web page, the HTTP API and MCP."`
	MCP        mcpCommand        `cmd:"" name:"mcp" help:"Offer the checks to an assistant, over MCP on standard input and output."`
	Completion completionCommand `cmd:"" help:"Print the shell's completion script."`
}

const (
	exitFindings    = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// Main runs the command that args name and returns the exit code.
func Main(args []string) int {
	con := newConsole()
	parser := kong.Must(new(commands),
		kong.Name("proviso"),
		kong.Description("Checks contract deadlines, Chinese food labels and ship regulations, offline."),
		kong.Vars{"version": "proviso " + Version()},
		kong.ConfigureHelp(kong.HelpOptions{NoExpandSubcommands: true}))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		con.fail(fmt.Errorf("%w (see --help)", err))
		return exitBadInput
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parsed.BindTo(ctx, (*context.Context)(nil))
	done := make(chan error, 1)
	go func() { done <- parsed.Run(con) }()
	select {
	case err = <-done:
	case <-ctx.Done():
		stop() // A second signal ends the process at once.
		if !con.drains.Load() {
			// The command may be blocked in a read, so it gets only a moment to clean up.
			select {
			case <-done:
			case <-time.After(300 * time.Millisecond):
			}
			return exitInterrupted
		}
		err = <-done
	}
	if errors.Is(err, context.Canceled) {
		return exitInterrupted
	}
	if err != nil {
		con.fail(err)
	}
	return con.exitCode()
}

// version is set by the release build.
var version string

// Version names this build.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "development build"
}
