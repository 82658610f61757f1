package bot

import (
	"cmp"
	"errors"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/store"
)

// outcomeCard draws what a command did, with the buttons for what can follow.
func outcomeCard(outcome *store.Outcome) turn.Show {
	return func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		known := to.Outcome(outcome)
		if known == nil {
			return command.Message{}, errors.New("an outcome was to be shown to people who may not know of it")
		}
		m, about := card.Outcome(known)
		t.Buttons().AddAfter(&m, known, about)
		if t.Args.Bool(option.Secret) && t.Call.Command.IfSecret != "" {
			m.Body += "\n\n" + t.Call.Command.IfSecret
		}
		return m, nil
	}
}

// messages draws a reply, and tells the table of anyone whom it reveals.
func messages(t *turn.Turn, outcome *store.Outcome, draw turn.Show) ([]command.Message, error) {
	all, err := answer(t, outcome, draw)
	revealed := audience.Players(t.View, &t.Campaign).Revealed(outcome)
	if err != nil || revealed == nil {
		return all, err
	}
	news, about := card.Revealed(revealed)
	t.Buttons().AddSteps(&news, about, len(revealed))
	news = card.Fit(news)
	if rest := card.ForGM(all[0], news, nil); rest != nil && len(all) == 1 {
		all[0] = card.Fit(*rest)
	}
	return append(all, news), nil
}

// answer draws a public card for players, whoever asked. If that left anything out, a GM gets
// the rest in private: afterwards, or first where what they typed must not be seen.
func answer(t *turn.Turn, outcome *store.Outcome, draw turn.Show) ([]command.Message, error) {
	reply := t.Reply(outcome)
	if reply.Private(t.View) {
		m, err := draw(t, t.ForCaller())
		m.Private = true
		return []command.Message{card.Fit(m)}, err
	}
	players := audience.Players(t.View, &t.Campaign)
	public, err := draw(t, players)
	if err != nil {
		return nil, err
	}
	var private *command.Message
	if t.IsGM && players.Withheld() && !public.Replaces {
		whole, err := draw(t, t.ForCaller())
		if err != nil {
			return nil, err
		}
		var only *audience.Character
		if len(t.Patients) == 1 {
			only = t.ForCaller().Character(t.Patient)
		}
		private = card.ForGM(whole, public, only)
	}
	all := []command.Message{card.Fit(public)}
	switch {
	case reply.TypedSecret(t.View):
		return slices.Insert(all, 0, card.Fit(*cmp.Or(private, &card.TypedInPrivate))), nil
	case private != nil:
		return append(all, card.Fit(*private)), nil
	}
	return all, nil
}
