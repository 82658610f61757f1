package card

import (
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/store"
)

// setAsideLostCare tells in sentences of their own whose care has lost its carer. It gives the parts
// without that news, so that the card is about those whom the command was for.
func setAsideLostCare(o *audience.Outcome, all []*audience.Part) (parts []*audience.Part, news string) {
	var losses []store.CarerLost
	patients := map[store.CarerLost][]string{}
	for _, part := range all {
		if !store.Has[store.CarerLost](part.Events) {
			parts = append(parts, part)
			continue
		}
		rest := *part
		rest.Events = nil
		for _, m := range part.Events {
			loss, isLoss := m.Event.(store.CarerLost)
			if !isLoss {
				rest.Events = append(rest.Events, m)
				continue
			}
			if patients[loss] == nil {
				losses = append(losses, loss)
			}
			patients[loss] = append(patients[loss], part.After.Name)
		}
		if len(rest.Events) > 0 || listedAnyway(o, part) {
			parts = append(parts, &rest)
		}
	}
	sentences := each(losses, func(loss store.CarerLost) string {
		return upperFirst(careCalled(loss)) + " ends for " + Names(patients[loss]) + ", since " + carerCalled(loss, all) + " can no longer give it."
	})
	return parts, strings.Join(sentences[:min(len(sentences), mostLines)], " ")
}

// listedAnyway reports a part that a card shows though it has no events.
func listedAnyway(o *audience.Outcome, part *audience.Part) bool {
	return store.Has[store.Undid](o.Events) || o.ForCampaign && part.After.LosingBlood()
}

func careCalled(loss store.CarerLost) string {
	if loss.Intensive {
		return "intensive care"
	}
	return "nursing"
}

func carerCalled(loss store.CarerLost, parts []*audience.Part) string {
	if i := slices.IndexFunc(parts, func(p *audience.Part) bool { return p.Before.ID == loss.Carer }); i >= 0 {
		return Bold(parts[i].Before.Name)
	}
	return "their carer"
}

// givenBy names a carer, if there is one whom the reader may know.
func givenBy(carer string) string {
	if carer == "" {
		return ""
	}
	return ", by " + Escape(carer)
}
