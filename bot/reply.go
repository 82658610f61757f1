package bot

import (
	"errors"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/store"
)

// A draw makes a reply's card for one audience.
type draw func(*audience.Audience) (command.Message, error)

func outcomeCard(t *turn.Turn, outcome *store.Outcome) draw {
	return func(to *audience.Audience) (command.Message, error) {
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
func messages(t *turn.Turn, outcome *store.Outcome, draw draw) ([]command.Message, error) {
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
func answer(t *turn.Turn, outcome *store.Outcome, draw draw) ([]command.Message, error) {
	reply := t.Reply(outcome)
	if reply.Private(t.View) {
		m, err := draw(t.ForCaller())
		m.Private = true
		return []command.Message{card.Fit(m)}, err
	}
	players := audience.Players(t.View, &t.Campaign)
	public, err := draw(players)
	if err != nil {
		return nil, err
	}
	var private *command.Message
	if t.IsGM && players.Withheld() && !public.Replaces {
		whole, err := draw(t.ForCaller())
		if err != nil {
			return nil, err
		}
		var only *audience.Character
		if len(t.Patients) == 1 {
			only = t.ForCaller().Character(t.Patient)
		}
		if private = card.ForGM(whole, public, only); private != nil {
			*private = card.Fit(*private)
		}
	}
	public = card.Fit(public)
	switch typedSecret := reply.TypedSecret(t.View); {
	case typedSecret && private == nil:
		return []command.Message{card.TypedInPrivate, public}, nil
	case typedSecret:
		return []command.Message{*private, public}, nil
	case private != nil:
		return []command.Message{public, *private}, nil
	}
	return []command.Message{public}, nil
}
