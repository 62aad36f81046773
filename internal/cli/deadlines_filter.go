package cli

import (
	"fmt"
	"strings"

	"github.com/proviso/proviso/deadline"
)

// strictnessFlag is a level of strictness by its short name or its name in JSON.
type strictnessFlag deadline.Strictness

func (f *strictnessFlag) UnmarshalText(name []byte) error {
	switch strings.ToLower(strings.TrimSpace(string(name))) {
	case "hard", "hard_bar", "硬性":
		*f = strictnessFlag(deadline.HardBar)
	case "soft", "soft_bar", "一般":
		*f = strictnessFlag(deadline.SoftBar)
	case "advisory", "建议":
		*f = strictnessFlag(deadline.Advisory)
	default:
		return fmt.Errorf("%q is not a level: use hard, soft or advisory", name)
	}
	return nil
}

func (c *deadlinesCommand) filter() deadline.Filter {
	filter := deadline.Filter{Clauses: c.Clause, Parties: c.Party}
	for _, level := range c.Strictness {
		filter.Strictness = append(filter.Strictness, deadline.Strictness(level))
	}
	return filter
}
