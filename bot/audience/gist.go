package audience

import (
	"iter"

	"bedside/rules"
	"bedside/store"
)

// A Gist is what an outcome did to one character, without their states.
type Gist struct {
	// Name is not yet escaped.
	Name   string
	Events store.Events
	// Turned is the condition that it changed them to, or 0.
	Turned rules.Condition
	// Whole may be nil, unless it added or edited them.
	Whole *Part
}

// Chronicle yields all of a campaign's outcomes, newest first, with gists in place of their parts. Only a GM gets any.
func (a *Audience) Chronicle(yield func(*Outcome, iter.Seq[Gist]) bool) {
	for o, gists := range store.Chronicle(a.view, a.campaign) {
		if !a.sees(true) || !yield(a.filter(o, true), a.gists(gists)) {
			return
		}
	}
}

func (a *Audience) gists(all iter.Seq[*store.Gist]) iter.Seq[Gist] {
	return func(yield func(Gist) bool) {
		for stored := range all {
			gist := Gist{Name: Label(stored.Of.Name, stored.Of.Hidden), Events: stored.Events, Turned: stored.Turned}
			if stored.Whole != nil {
				gist.Whole = a.part(stored.Whole)
			}
			if !yield(gist) {
				return
			}
		}
	}
}

// Gist is the part as a line of history tells it.
func (p *Part) Gist() Gist {
	gist := Gist{Name: p.After.Name, Events: p.Events, Whole: p}
	if now := p.After.Condition(); now != p.Before.Condition() {
		gist.Turned = now
	}
	return gist
}
