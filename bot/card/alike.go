package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules/core"
	"bedside/store"
)

// A reporter gives one kind of news of a character under some name, or "" if there is none.
type reporter func(name string, part *audience.Part) string

// A story is one piece of news, and all of whom it is true.
type story []*audience.Part

// stories gathers those whose news is the same. The hidden keep apart, for the GM's follow-up.
func stories(parts []*audience.Part, report reporter) (all []story) {
	type likeness struct {
		news           string
		played, hidden bool
	}
	places := map[likeness]int{}
	for _, part := range parts {
		like := likeness{report("", part), part.After.Played(), part.After.Hidden}
		if like.news == "" {
			continue
		}
		if _, known := places[like]; !known {
			places[like] = len(all)
			all = append(all, nil)
		}
		all[places[like]] = append(all[places[like]], part)
	}
	return all
}

// tell also gives those whom it names, and does not only count.
func (s story) tell(report reporter) (text string, named []*audience.Part) {
	who, n := namesInBrief(namesOf(s))
	died, dies := store.Find[core.Died](s[0].Events)
	switch {
	case len(s) == 1:
		return report(who, s[0]), s
	case dies:
		return fmt.Sprintf(deaths[died.Cause].ofSeveral, who), s[:n]
	}
	return report("Each of "+who, s[0]), s[:n]
}

// headlines tells the first few stories, and gives those whom it names. Deaths are the last to be left out.
func headlines(parts []*audience.Part, report reporter) (text string, named map[*audience.Part]bool) {
	dead := slices.DeleteFunc(slices.Clone(parts), func(p *audience.Part) bool { return !p.After.Dead })
	living := slices.DeleteFunc(slices.Clone(parts), func(p *audience.Part) bool { return p.After.Dead })
	named = map[*audience.Part]bool{}
	var ofPlayers, ofOthers string
	for i, s := range stories(slices.Concat(dead, living), report) {
		news, who := s.tell(report)
		enough := i >= mostHeadlines && !s[0].After.Dead
		if enough || i > 0 && width(ofPlayers+ofOthers+news) > headlineRoom {
			break
		}
		if s[0].After.Played() {
			ofPlayers = sentences(ofPlayers, news)
		} else {
			ofOthers = sentences(ofOthers, news)
		}
		for _, part := range who {
			named[part] = true
		}
	}
	return sentences(ofPlayers, ofOthers), named
}
