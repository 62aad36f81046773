package pdf

import (
	"math"

	"github.com/proviso/proviso/document/internal/layout"
)

// matrix is an affine map in the order that PDF writes one.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func (m matrix) point(x, y float64) (float64, float64) {
	return m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]
}

// then returns the map that applies m and then next.
func (m matrix) then(next matrix) matrix {
	x, y := next.point(m[4], m[5])
	return matrix{m[0]*next[0] + m[1]*next[2], m[0]*next[1] + m[1]*next[3], m[2]*next[0] + m[3]*next[2], m[2]*next[1] + m[3]*next[3], x, y}
}

// between returns the box with two opposite corners, mapped.
func (m matrix) between(x0, y0, x1, y1 float64) layout.Box {
	x0, y0 = m.point(x0, y0)
	x1, y1 = m.point(x1, y1)
	return layout.Box{X: min(x0, x1), Y: min(y0, y1), W: math.Abs(x1 - x0), H: math.Abs(y1 - y0)}
}

func (m matrix) box(b layout.Box) layout.Box { return m.between(b.X, b.Y, b.X+b.W, b.Y+b.H) }
