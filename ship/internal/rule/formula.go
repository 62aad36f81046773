package rule

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"

	"github.com/proviso/proviso/ship/internal/fact"
)

// formula is arithmetic on facts. It gives NaN while a fact is not one number.
type formula struct {
	evaluate term
	// inputs are the facts that it cannot do without.
	inputs []*fact.Fact
}

// term is part of a formula; value is the figure of the rule that applies.
type term func(known fact.Values, value float64) float64

// maxTerms bounds a formula with its named parts written out, and so ends a let that names itself.
const maxTerms = 1000

type formulaCompiler struct {
	compiler
	inputs []*fact.Fact
	terms  int
}

func (c compiler) compileFormula(source string) (*formula, error) {
	fc := formulaCompiler{compiler: c}
	evaluate, err := fc.source(source)
	if err != nil {
		return nil, fmt.Errorf("formula %q: %w", source, err)
	}
	return &formula{evaluate, fc.inputs}, nil
}

func (c *formulaCompiler) source(source string) (term, error) {
	expression, err := parser.ParseExpr(source)
	if err != nil {
		return nil, err
	}
	return c.term(expression)
}

func (c *formulaCompiler) term(expression ast.Expr) (term, error) {
	if c.terms++; c.terms > maxTerms {
		return nil, fmt.Errorf("it has more than %d terms, or refers to itself", maxTerms)
	}
	switch e := expression.(type) {
	case *ast.ParenExpr:
		return c.term(e.X)
	case *ast.BasicLit:
		n, err := strconv.ParseFloat(e.Value, 64)
		return func(fact.Values, float64) float64 { return n }, err
	case *ast.Ident:
		return c.name(e.Name)
	case *ast.UnaryExpr:
		return c.apply(e.Op.String(), &ast.BasicLit{Kind: token.INT, Value: "0"}, e.X)
	case *ast.BinaryExpr:
		return c.apply(e.Op.String(), e.X, e.Y)
	case *ast.CallExpr:
		if function, ok := e.Fun.(*ast.Ident); ok && len(e.Args) == 1 {
			return c.lookUp(function.Name, e.Args[0])
		} else if ok && len(e.Args) == 2 {
			return c.apply(function.Name, e.Args[0], e.Args[1])
		}
	}
	return nil, fmt.Errorf("only numbers, facts, tables, + - * / and min, max, pow, or are allowed")
}

func (c *formulaCompiler) name(name string) (term, error) {
	if name == "value" {
		return func(_ fact.Values, value float64) float64 { return value }, nil
	}
	if source, ok := c.topic.Let[name]; ok {
		return c.source(source)
	}
	f := c.Schema.Fact(name)
	if f == nil || f.Kind != fact.Count && f.Kind != fact.Number {
		return nil, fmt.Errorf("%q is not a fact with a number", name)
	}
	c.topic.consults[f] = true
	if !slices.Contains(c.inputs, f) {
		c.inputs = append(c.inputs, f)
	}
	return func(known fact.Values, _ float64) float64 {
		if n, ok := known.Get(f).Number(); ok {
			return n
		}
		return math.NaN()
	}, nil
}

func (c *formulaCompiler) lookUp(name string, argument ast.Expr) (term, error) {
	table, err := c.Table(name)
	if err != nil {
		return nil, err
	}
	x, err := c.term(argument)
	return func(known fact.Values, value float64) float64 { return table.at(x(known, value)) }, err
}

func (c *formulaCompiler) apply(name string, left, right ast.Expr) (term, error) {
	operate := operator(name)
	if operate == nil {
		return nil, fmt.Errorf("%q is not one of + - * / min max pow or", name)
	}
	needed := len(c.inputs)
	x, err := c.term(left)
	if err != nil {
		return nil, err
	}
	if name == "or" {
		c.inputs = c.inputs[:needed]
	}
	y, err := c.term(right)
	return func(known fact.Values, value float64) float64 { return operate(x(known, value), y(known, value)) }, err
}

func operator(name string) func(x, y float64) float64 {
	switch name {
	case "+":
		return func(x, y float64) float64 { return x + y }
	case "-":
		return func(x, y float64) float64 { return x - y }
	case "*":
		return func(x, y float64) float64 { return x * y }
	case "/":
		return func(x, y float64) float64 { return x / y }
	case "min":
		return math.Min
	case "max":
		return math.Max
	case "pow":
		return math.Pow
	case "or":
		return func(x, fallback float64) float64 {
			if math.IsNaN(x) {
				return fallback
			}
			return x
		}
	}
	return nil
}
