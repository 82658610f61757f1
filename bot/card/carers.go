package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/store"
)

// lostCareNews says that a character's care has lost its carer, or is "".
func lostCareNews(who subject, part *audience.Part) (news string) {
	for _, loss := range eventsOf[store.CarerLost](part.Events) {
		news = sentences(news, careName(loss)+who.says(" ends for %s, since their carer can no longer give it."))
	}
	return news
}

func careName(loss store.CarerLost) string {
	if loss.Intensive {
		return "Intensive care"
	}
	return "Nursing"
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
		text = join(" · ", text, fmt.Sprintf("intensive, pool %d%s: %d of %d successes to %s", intensive.Pool, givenBy(c.Doctor()), intensive.Successes, c.Forecast().ToDowngrade(), goal))
	}
	if c.FirstAid > 0 {
		text = join(" · ", text, fmt.Sprintf("first aid: %d of %d successes to clear a bashing box", c.FirstAid, c.Track.Marked()))
	}
	return text
}

// givenBy names a carer, if there is one whom the reader may know.
func givenBy(carer string) string { return when(carer != "", ", by "+Escape(carer)) }
