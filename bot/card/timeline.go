package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/command"
	"bedside/rules"
)

// A phone shows about this much of a card before it becomes a wall.
const (
	mostMoments  = 14
	mostOutcomes = 8
	timelineRoom = 2200
)

// A Life is one character's part in an advance.
type Life struct {
	Figure *Figure
	Was    rules.Condition
	// LeadUsed is the part of the span that they had lived already.
	LeadUsed rules.Minutes
	Events   []rules.Event
}

// An Advance is time that passed, for one character or for the campaign.
type Advance struct {
	Span rules.Minutes
	// Alone is true where the time was the only life's. Otherwise Clock is the campaign's, afterwards.
	Alone bool
	Clock rules.Minutes
	// Lives is by place in the cast. It is nil for anyone whom the audience may not know.
	Lives   []*Life
	Moments []rules.Moment
}

// Card is the timeline or, where that would be long, a summary with the whole log attached.
func (a Advance) Card() command.Message {
	moments := slices.DeleteFunc(slices.Clone(a.Moments), func(m rules.Moment) bool { return a.Lives[m.Who] == nil })
	var m command.Message
	var outcomes []string
	if a.Alone {
		f := a.Lives[0].Figure
		m = conditionLooks[f.Condition()].card(Escape(f.Name) + " · " + passes(a.Span))
		outcomes, m.Fields = []string{story(f, a.Lives[0].Was, a.Lives[0].Events), NextStep(f)}, f.fields()
	} else {
		m = Notice("🕰️ " + passes(a.Span))
		outcomes, m.Fields = a.outcomes(), []command.Field{{Name: "Campaign clock", Value: Clock(a.Clock)}}
	}
	timeline := "Nothing falls due."
	if len(moments) > 0 && len(moments) <= mostMoments {
		timeline = a.timeline(moments)
	}
	long := len(moments) > mostMoments || width(timeline) > timelineRoom
	if long {
		timeline = "The log of all " + Count(len(moments), "event") + " is attached."
	}
	if long || len(outcomes) > mostOutcomes {
		log, _ := Log("timeline.txt", a.log(moments))
		m.Files = []command.File{log}
	}
	if more := len(outcomes) - mostOutcomes; more > 0 {
		outcomes = append(outcomes[:mostOutcomes], fmt.Sprintf("…and %d more, in the log.", more))
	}
	m.Body = paragraphs(join("\n", outcomes...), timeline)
	return m
}

func passes(span rules.Minutes) string {
	if span == 1 || span == rules.Hour || span == rules.Day {
		return span.String() + " passes"
	}
	return span.String() + " pass"
}

// Clock shows the campaign's clock, which starts at day 1, 00:00.
func Clock(clock rules.Minutes) string {
	return fmt.Sprintf("Day %d, %02d:%02d", clock/rules.Day+1, clock%rules.Day/rules.Hour, clock%rules.Hour)
}

// concerned lists those to whom something happened or who are still down, worst first.
func (a Advance) concerned() []*Life {
	lives := slices.DeleteFunc(slices.Clone(a.Lives), func(l *Life) bool {
		return l == nil || l.Was == rules.Dead || l.Was == rules.Awake && len(l.Events) == 0 && l.LeadUsed == 0
	})
	slices.SortStableFunc(lives, func(x, y *Life) int { return cmp.Compare(x.Figure.Condition(), y.Figure.Condition()) })
	return lives
}

func (a Advance) outcomes() []string {
	var lines []string
	for _, l := range a.concerned() {
		lines = append(lines, l.Figure.Line()+l.lead())
	}
	return lines
}

func (l *Life) lead() string {
	if l.LeadUsed == 0 {
		return ""
	}
	return " (was ahead of the clock, so had already lived " + l.LeadUsed.String() + " of this)"
}

func (a Advance) timeline(moments []rules.Moment) string {
	var lines []string
	for i, m := range moments {
		line := describe(m.Event)
		if l, result := resultOf(m.Event); result != "" {
			line = strings.Replace(line, "→ **", "→ "+l.symbol+" **", 1)
		}
		if i == 0 || moments[i-1].At != m.At || moments[i-1].Who != m.Who {
			heading := "**" + a.stamp(m) + "**"
			if !a.Alone {
				heading += " " + Bold(a.Lives[m.Who].Figure.Name)
			}
			line = heading + " · " + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

var shortUnits = strings.NewReplacer(" days", "d", " day", "d", " hours", "h", " hour", "h", " minutes", "m", " minute", "m")

// stamp places a moment: by the day of a lone patient's coma, or else from the advance's start.
func (a Advance) stamp(m rules.Moment) string {
	if a.Alone && m.Day > 0 {
		return fmt.Sprintf("Day %d", m.Day)
	}
	return "+" + shortUnits.Replace(m.At.String())
}

var oneLine = strings.NewReplacer("**", "", "\n🎲", "; rolled", "\n", "; ")

func (a Advance) log(moments []rules.Moment) func(func(string) bool) {
	return func(yield func(string) bool) {
		for _, m := range moments {
			if !yield(a.stamp(m) + "\t" + a.Lives[m.Who].Figure.Name + "\t" + oneLine.Replace(describe(m.Event))) {
				return
			}
		}
		for _, l := range a.concerned() {
			if !yield("At the end\t" + l.Figure.Name + "\t" + l.Figure.Condition().String() + l.lead()) {
				return
			}
		}
	}
}
