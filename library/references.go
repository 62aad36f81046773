package library

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/ship/scope"
)

// cited returns the passages of the provision that the question names, or of the
// nearest one that contains it, in the documents most likely to be meant.
func (s *search) cited(postings index.Postings, ranking *index.Ranking) (cited []index.Scored) {
	meant := slices.Max(s.weights)
	for _, place := range s.reference.Places {
		for _, reading := range place.Readings() {
			refs := slices.DeleteFunc(s.shelf.Tagged(postings, reading.Anchor()), func(ref index.Ref) bool {
				// A chapter is needless where regulations are numbered through, and nowhere else.
				divided := slices.ContainsFunc(s.volumes[ref.Document].Divisions, func(d string) bool { return d != "" })
				return s.weights[ref.Document] < meant || reading.Division != place.Division && (divided || !s.named)
			})
			for _, ref := range refs {
				cited = append(cited, index.Scored{Ref: ref, Score: ranking.Score(ref)})
			}
			if len(refs) > 0 {
				break
			}
		}
	}
	if len(cited) == 0 && len(s.reference.Places) > 0 {
		s.notice("The provision that you cite is not in the library.", "法规库中没有所引用的条文。")
	}
	slices.SortStableFunc(cited, func(a, b index.Scored) int { return cmp.Compare(b.Score, a.Score) })
	return cited[:min(len(cited), 2*MaxLimit)]
}

// noteAmbiguity says so if a bare number is that of a provision in several chapters or instruments.
func (s *search) noteAmbiguity(cited []*candidate) {
	var places []string
	for _, c := range cited {
		division, _, divided := strings.Cut(c.Locator, "/")
		place := c.volume.instrument
		if divided {
			place += " " + division
		}
		places = append(places, place)
	}
	slices.Sort(places)
	if places = slices.Compact(places); len(places) > 1 {
		s.notice("The reference fits provisions in several places: %s.", "所引条号在多处出现：%s。", strings.Join(places, ", "))
	}
}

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
					return v.instrument == c.volume.instrument && v.edition == c.volume.edition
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
