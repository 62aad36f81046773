// Package rules holds the label checks. Each reports what it did or did not
// observe, and gives no severity, legal conclusion or remedy.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
	"github.com/proviso/proviso/lang"
)

// Finding is what one check observed.
type Finding struct {
	Type string
	// Evidence is empty for something that is missing.
	Evidence           scan.Span
	Description, Logic string
}

// scope says when a check runs.
type scope uint8

const (
	// core checks run unless the dictionary switches them off, and the rest only if it switches them on.
	core scope = iota
	further
	// changed checks are further checks that ask for more under the 2025 editions.
	changed
	only2025
)

type check struct {
	name  string
	scope scope
	run   func(*pass)
	// description says what was observed, and logic how. Logic is a format for the check's details.
	description, logic lang.Text
}

func builtinChecks() []check {
	return slices.Concat(missingChecks(), formatChecks(), relationshipChecks())
}

// Names returns the risk types of the built-in checks, in the order of their findings.
func Names() []string { return (&Set{checks: builtinChecks()}).Names() }

// Set is the checks that a dictionary asks for. It is safe for concurrent use.
type Set struct {
	checks []check
	// Off lists the built-in checks that do not run.
	Off []string
	// OnlyCore is true if the core checks run and no further one does.
	OnlyCore bool
}

// For returns the checks of a dictionary. A user's own come last in their group.
func For(d *dict.Dictionary) *Set {
	set := &Set{OnlyCore: true}
	for _, c := range builtinChecks() {
		on, named := d.Checks[c.name]
		on = on || !named && c.scope == core
		set.OnlyCore = set.OnlyCore && on == (c.scope == core)
		if on {
			set.checks = append(set.checks, c)
		} else {
			set.Off = append(set.Off, c.name)
		}
	}
	for _, custom := range d.Required {
		set.checks = append(set.checks, requiredField(custom))
	}
	for _, custom := range d.Flagged {
		set.checks = append(set.checks, flaggedWording(custom))
	}
	slices.SortStableFunc(set.checks, func(a, b check) int { return group(a.name) - group(b.name) })
	return set
}

func group(riskType string) int {
	switch {
	case strings.HasPrefix(riskType, "missing_"):
		return 0
	case strings.HasPrefix(riskType, "relationship_") || riskType == incompleteEntrust || riskType == ambiguousEntrust:
		return 2
	}
	return 1
}

// Names returns the risk types of the set, in the order of their findings.
func (s *Set) Names() []string {
	names := make([]string, len(s.checks))
	for i, c := range s.checks {
		names[i] = c.name
	}
	return names
}

// Checker runs checks on one label after another, reusing its memory.
type Checker struct{ pass pass }

// Run returns the findings in order, and under the 2011 editions also those that
// the 2025 editions add. They are valid until the next run.
func (c *Checker) Run(set *Set, label *scan.Label, edition2025 bool, language lang.Lang) (findings, upcoming []Finding) {
	p := &c.pass
	*p = pass{Label: label, terms: &label.Dict.Terms, language: language, edition2025: edition2025,
		findings: p.findings[:0], spellings: label.AppendSpellings(p.spellings[:0])}
	p.learn()
	for i := range set.checks {
		if p.check = &set.checks[i]; edition2025 || p.check.scope != only2025 {
			p.runCheck()
		}
	}
	now := len(p.findings)
	if !edition2025 {
		p.edition2025 = true
		for i := range set.checks {
			if p.check = &set.checks[i]; p.check.scope >= changed {
				p.runCheck()
			}
		}
	}
	return p.findings[:now], without(p.findings[now:], p.findings[:now])
}

func without(findings, known []Finding) []Finding {
	if len(findings) == 0 || len(known) == 0 {
		return findings
	}
	seen := make(map[Finding]bool)
	for _, finding := range known {
		seen[finding] = true
	}
	return slices.DeleteFunc(findings, func(finding Finding) bool { return seen[finding] })
}

// pass is one run of the checks over one label.
type pass struct {
	*scan.Label
	facts
	terms       *dict.Terms
	language    lang.Lang
	edition2025 bool
	spellings   []scan.Spelling

	check    *check
	findings []Finding
}

func (p *pass) runCheck() {
	from := len(p.findings)
	p.check.run(p)
	if found := p.findings[from:]; len(found) > 1 {
		slices.SortStableFunc(found, func(a, b Finding) int { return a.Evidence.Start - b.Evidence.Start })
	}
}

// report adds a finding of the running check. Details fill in its logic.
func (p *pass) report(evidence scan.Span, details ...any) {
	logic := p.check.logic.In(p.language)
	if len(details) > 0 {
		logic = fmt.Sprintf(logic, details...)
	}
	p.findings = append(p.findings, Finding{p.check.name, evidence, p.check.description.In(p.language), logic})
}

// missingIf reports the running check, which has no evidence, if absent is true.
func (p *pass) missingIf(absent bool) {
	if absent {
		p.report(scan.Span{})
	}
}

func wording(en, zh string) lang.Text { return lang.Text{EN: en, ZH: zh} }
