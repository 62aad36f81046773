package library

import (
	"context"
	"maps"
	"slices"

	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/ship/scope"
)

// link is a cross-reference that leads somewhere.
type link struct {
	text string
	to   index.Ref
}

// resolve finds the provisions that each passage refers to, in its own document or
// else in another part of the same edition.
func (s *search) resolve(ctx context.Context, passages []*candidate) (map[*candidate][]link, error) {
	var anchors []string
	for _, c := range passages {
		for _, l := range c.Links {
			anchors = append(anchors, l.Anchor)
		}
	}
	postings, err := s.postings(ctx, anchors)
	links := map[*candidate][]link{}
	for _, c := range passages {
		for _, l := range c.Links {
			targets := s.shelf.Tagged(postings, l.Anchor)
			i := slices.IndexFunc(targets, func(to index.Ref) bool { return to.Document == c.Document })
			if i < 0 {
				i = slices.IndexFunc(targets, func(to index.Ref) bool {
					v := s.volumes[to.Document]
					return v.Instrument == c.volume.Instrument && v.Edition == c.volume.Edition
				})
			}
			if i >= 0 {
				links[c] = append(links[c], link{l.Text, targets[i]})
			}
		}
	}
	return links, err
}

// follow returns the provisions that the chosen passages refer to, as many as the
// search has room for, and adds their own links.
func (s *search) follow(ctx context.Context, chosen []*candidate, links map[*candidate][]link) ([]*candidate, error) {
	room := s.Limit + s.withLinked - len(chosen)
	var wanted []index.Scored
	for _, c := range chosen {
		for _, l := range links[c] {
			held := slices.ContainsFunc(chosen, func(other *candidate) bool { return other.Ref == l.to })
			if next := (index.Scored{Ref: l.to}); len(wanted) < room && !held && c.fit != scope.Conflicts && !slices.Contains(wanted, next) {
				wanted = append(wanted, next)
			}
		}
	}
	linked, err := s.load(ctx, wanted)
	if err != nil {
		return nil, err
	}
	read := scopes{}
	linked = slices.DeleteFunc(linked, func(c *candidate) bool {
		s.weigh(c, read)
		return c.fit == scope.Conflicts
	})
	further, err := s.resolve(ctx, linked)
	maps.Copy(links, further)
	return linked, err
}
