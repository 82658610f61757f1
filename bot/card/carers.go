package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/store"
)

// setAsideLostCare gives sentences that say whose care has lost its carer. It also gives the parts without
// those events, so that the rest of the card is about the characters whom the command named.
func setAsideLostCare(o *audience.Outcome, all []*audience.Part) (parts []*audience.Part, news string) {
	listedAnyway := func(part *audience.Part) bool {
		return store.Has[store.Undid](o.Events) || o.ForCampaign && part.After.LosingBlood()
	}
	parts, losses, patients := setAside[store.CarerLost](all, listedAnyway)
	for _, loss := range firstFew(mostHeadlines, losses) {
		news = sentences(news, fmt.Sprintf("%s ends for %s, since %s can no longer give it.", careName(loss), Names(patients[loss]), carerName(loss, all)))
	}
	return parts, news
}

func careName(loss store.CarerLost) string {
	if loss.Intensive {
		return "Intensive care"
	}
	return "Nursing"
}

func carerName(loss store.CarerLost, parts []*audience.Part) string {
	if i := slices.IndexFunc(parts, func(p *audience.Part) bool { return p.Before.ID == loss.Carer }); i >= 0 {
		return Bold(parts[i].Before.Name)
	}
	return "their carer"
}

// care lists what is being done for a character, starting with the GM's own modifier.
func care(c *audience.Character) (text string) {
	if c.Coma.Care != 0 {
		text = signed(c.Coma.Care)
	}
	if c.Nursing.Now {
		text = join(" · ", text, fmt.Sprintf("nursing %+d", c.Nursing.Bonus)+givenBy(c.Nurse()))
	}
	if intensive := c.IntensiveCare; intensive.Running() {
		goal := "turn a lethal box to bashing"
		if c.Track.Aggravated > 0 {
			goal = "turn an aggravated box to lethal"
		}
		text = join(" · ", text, fmt.Sprintf("intensive, pool %d%s: %d of %d successes to %s", intensive.Pool, givenBy(c.Doctor()), intensive.Successes, c.ToDowngrade(), goal))
	}
	if c.FirstAid > 0 {
		text = join(" · ", text, fmt.Sprintf("first aid: %d of %d successes to clear a bashing box", c.FirstAid, c.Track.Marked()))
	}
	return text
}

// givenBy names a carer, if there is one whom the reader may know.
func givenBy(carer string) string { return when(carer != "", ", by "+Escape(carer)) }
