package library

import (
	"slices"
	"sync"

	"github.com/proviso/proviso/library/internal/index"
)

// cacheSize bounds the bytes of posting lists that a library keeps in memory.
const cacheSize = 64 << 20

// postingsCache keeps the lists of one revision that searches have used. When it
// is full it starts again, which costs the common terms one more fetch.
type postingsCache struct {
	mu       sync.RWMutex
	postings index.Postings
	size     int
}

func (c *postingsCache) get(terms []string) (held index.Postings, missing []string) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	held = make(index.Postings, len(terms))
	for _, term := range terms {
		if lists, ok := c.postings[term]; ok {
			held[term] = lists
		} else {
			missing = append(missing, term)
		}
	}
	slices.Sort(missing)
	return held, slices.Compact(missing)
}

func (c *postingsCache) put(fetched index.Postings) {
	const entrySize, listSize = 100, 24
	c.mu.Lock()
	defer c.mu.Unlock()
	for term, lists := range fetched {
		if c.postings == nil || c.size > cacheSize {
			c.postings, c.size = index.Postings{}, 0
		}
		c.postings[term] = lists
		c.size += entrySize + len(term)
		for _, list := range lists {
			c.size += listSize + len(list)
		}
	}
}
