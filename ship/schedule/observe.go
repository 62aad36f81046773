package schedule

import (
	"cmp"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/ship"
)

// observe checks a division that is described in words.
func observe(book *ship.Rulebook, request Request) (Result, error) {
	if len(request.Observation) > ship.MaxQuestion {
		return Result{}, invalid.Field("observation", "it is longer than the limit of %d bytes", ship.MaxQuestion)
	}
	said := book.ReadCase(request.Observation)
	facts := shipAlone(request.Ship).With(said)
	if applies, _ := book.Match(request.Ship, ship.Facts{"ship_type": said["ship_type"]}); applies == ship.Applies {
		// "This cargo ship" does not unsay that she is a tanker.
		facts["ship_type"] = cmp.Or(request.Ship["ship_type"], said["ship_type"])
	}
	c, err := newChecker(book, facts, request.Lang.Or(request.Observation))
	if err != nil {
		return Result{}, err
	}
	r := c.require(facts)
	d := Division{Space1: r.names[0], Space2: r.names[1], Division: string(facts["division"]), Above: string(facts["space_above"]), Fitted: readObserved(request.Observation)}
	f := c.judge(d, r, d.Fitted)
	if f.Verdict == CannotTell && d.Fitted == "" && len(r.ratings) > 0 {
		f.Reason = c.sentences(c.lang.Pick("The observation does not say which one rating the division has now.", "该描述未说明该分隔现有的等级。"), r.open)
	}
	if _, tokens := cut(request.Observation); holds(tokens, "fitting") && f.Verdict != CannotTell {
		f.Verdict, f.Defect = CannotTell, ""
		f.Reason = c.lang.Pick("The observation speaks of a door or another opening. Only the division itself is checked.", "该描述涉及门或其他开口，而此处只核对分隔本身。")
	}
	c.add(f)
	return c.result, nil
}
