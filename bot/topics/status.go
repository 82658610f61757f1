package topics

import (
	"cmp"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// Status lists its commands, by page of /help.
var Status = []turn.Topic{{Name: "patient", Commands: []turn.Command{statusCommand, mine, everyone, prognosis}}}

var statusCommand = turn.Command{
	Spec: turn.ForAnyone("status", "Everyone who is hurt, worst first, with the next step; or how one character is", "character:Pat",
		option.Character, option.Secret),
	Prefers: (*store.Summary).Hurt,
	Buttons: turn.PlainButton("Status", turn.OnHelp, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		if t.Patient == nil {
			return listTheHurt(t, to), nil
		}
		return oneCharacter(t.Buttons(), to.Character(t.Patient)), nil
	},
}

// listTheHurt is the caller's list of the hurt. It offers a way to begin in an empty campaign, and to a player with no character.
func listTheHurt(t *turn.Turn, to *audience.Audience) command.Message {
	m := triage(t.Buttons(), to, t.Scene, t.Page(to), "")
	hasAny := func(wanted func(*store.Summary) bool) bool {
		for range to.Listed(wanted) {
			return true
		}
		return false
	}
	place := turn.OnBeginning
	switch {
	case !hasAny(anyone):
		m.Content = card.Beginning
	case t.IsGM:
		return m
	case hasAny(func(s *store.Summary) bool { return t.Owns(s.Owner) }):
		place = turn.OnTriage
	}
	m.Buttons = append(m.Buttons, t.Buttons().On(nil, place)...)
	return m
}

func oneCharacter(buttons turn.Buttons, c *audience.Character) command.Message {
	m := card.Status(c)
	m.Buttons = buttons.Steps(c)
	if c.LosingBlood() {
		m.Buttons = append(m.Buttons, buttons.Minute(c.Scene)...)
	}
	m.Buttons = append(m.Buttons, buttons.On(c, turn.OnBlows, turn.OnSheet, turn.OnGMsSheet)...)
	return m
}

// mourned is how long the dead stay on the list.
const mourned = core.Day

// Board is the list of the hurt as it is pinned: dated, and with no button that would turn its page.
func Board(buttons turn.Buttons, to *audience.Audience) command.Message {
	m := triage(buttons, to, store.NoScene, route.Page{}, card.BoardTitle(to.Campaign()))
	m.Buttons = append(m.Buttons, turn.StatusButton)
	return m
}

// triage draws a page of the hurt: those in a scene or, outside one, all. The party comes first, and then the most urgent.
func triage(buttons turn.Buttons, to *audience.Audience, scene store.SceneID, at route.Page, title string) command.Message {
	belongs := func(s *store.Summary) bool {
		return s.Hurt() && (s.Condition != rules.Dead || to.ClockOf(s.Scene) < s.DeadSince+mourned)
	}
	listed, standing := to.Listed(belongs), card.StandingAndScene
	if scene != store.NoScene {
		listed, standing = to.ListedOn(scene, belongs), card.Standing
		title = card.SceneTitle
	}
	hurt := slices.SortedStableFunc(listed, moreUrgent)
	hurt = audience.First(hurt, to.Plays)
	m := card.Notice(card.Triage(to, hurt))
	m.Content = strings.TrimSpace(title + "\n" + m.Content)
	shown := turn.PageOf(at, hurt).Draw(&m, func(s store.Summary) card.Row {
		c := to.Read(s)
		return card.Row{Of: c, Text: standing(c)}
	})

	buttons.AddSteps(&m, shown, len(hurt))
	if slices.ContainsFunc(hurt, func(s store.Summary) bool { return s.Scene == scene && countsMinutes(s) }) {
		m.Buttons = append(m.Buttons, buttons.Minute(scene)...)
	}
	m.Buttons = append(m.Buttons, buttons.On(nil, turn.OnGMsTriage)...)
	return m
}

// countsMinutes reports one who is bleeding, or down, or in shock.
func countsMinutes(s store.Summary) bool {
	return turn.Living(&s) && (s.LosingBlood() || s.Condition != rules.Awake)
}

// moreUrgent puts first those with the fewest minutes to live.
func moreUrgent(a, b store.Summary) int {
	return cmp.Or(cmp.Compare(urgency(&a), urgency(&b)), cmp.Compare(a.MinutesToLive, b.MinutesToLive))
}

// urgency is lowest for those who are bleeding, and highest for the dead, who need nothing.
func urgency(s *store.Summary) int {
	switch {
	case s.Has(store.BleedingOut):
		return -1
	case s.Has(store.WoundBleeds):
		return 0
	case s.Condition == rules.Dead:
		return int(rules.Awake) + 1
	}
	return int(s.Condition)
}
