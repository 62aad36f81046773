package fact

import "slices"

// Value is what is known of one fact, or demanded of it.
type Value struct {
	Fact *Fact
	Set  Set
}

// TooEarlyFor reports whether v is a date that should follow other, and cannot.
func (v Value) TooEarlyFor(other Value) bool {
	return v.Fact.Follows == other.Fact.Name && !v.Set.Meets(v.Fact.Compare(AtLeast, other.Set))
}

// Values is what is known of a ship, or the conditions of a rule. Its methods
// never change it.
type Values []Value

func (vs Values) index(f *Fact) int {
	for i := range vs {
		if vs[i].Fact == f {
			return i
		}
	}
	return -1
}

// Has reports whether anything is said of f.
func (vs Values) Has(f *Fact) bool { return vs.index(f) >= 0 }

// Get returns what f may be.
func (vs Values) Get(f *Fact) Set {
	if i := vs.index(f); i >= 0 {
		return vs[i].Set
	}
	return f.All()
}

// With returns vs with v in place of whatever it held for that fact.
func (vs Values) With(v Value) Values {
	with := append(make(Values, 0, len(vs)+1), vs...)
	if i := vs.index(v.Fact); i >= 0 {
		with[i] = v
		return with
	}
	return append(with, v)
}

// Narrow returns vs knowing v as well. It reports false, and changes nothing,
// if v is nothing new or contradicts vs.
func (vs Values) Narrow(v Value) (Values, bool) {
	known := vs.Get(v.Fact)
	if known.Within(v.Set) || !known.Meets(v.Set) {
		return vs, false
	}
	return vs.With(Value{v.Fact, known.And(v.Set)}), true
}

// Keep returns the values for which keep is true.
func (vs Values) Keep(keep func(Value) bool) Values {
	return slices.DeleteFunc(slices.Clone(vs), func(v Value) bool { return !keep(v) })
}

// Satisfy reports whether the conditions are certain to hold.
func (vs Values) Satisfy(conditions Values) bool {
	for _, c := range conditions {
		if !vs.Get(c.Fact).Within(c.Set) {
			return false
		}
	}
	return true
}

// Allow reports whether the conditions can hold.
func (vs Values) Allow(conditions Values) bool {
	for _, c := range conditions {
		if !vs.Get(c.Fact).Meets(c.Set) {
			return false
		}
	}
	return true
}

// Open returns the conditions that are not certain to hold.
func (vs Values) Open(conditions Values) Values {
	return conditions.Keep(func(c Value) bool { return !vs.Get(c.Fact).Within(c.Set) })
}
