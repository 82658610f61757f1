package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/store"
)

// setAsideMoves gives sentences that say who has joined or left a scene. It also gives the parts without
// those events, and without a healer who had no other.
func setAsideMoves(all []*audience.Part) (parts []*audience.Part, news string) {
	parts, moves, who := setAside[store.Moved](all, func(*audience.Part) bool { return false })
	for _, move := range moves {
		if move.To == 0 {
			news = sentences(news, fmt.Sprintf("Back on the campaign clock: %s.", Names(who[move])))
		} else {
			news = sentences(news, fmt.Sprintf("Joining the scene in %s: %s.", MentionChannel(move.To), Names(who[move])))
		}
	}
	return parts, news
}

// sceneNews tells of the scenes that an outcome opens, ends or passes by, or is "".
func sceneNews(o *audience.Outcome) (news string) {
	var ended []string
	for _, moment := range o.Events {
		switch e := moment.Event.(type) {
		case store.SceneOpened:
			news = fmt.Sprintf("A scene opens in %s. Its characters have time of their own, which moves only when a GM passes time here. Anyone who is added or hurt here joins it, and so does a healer.", MentionChannel(e.Channel))
		case store.TimePassed:
			if o.Scene == store.NoScene {
				news = catchingUpLater(o.For)
			}
		case store.PaceSet:
			if e.Pace.Running() {
				news = catchingUpLater(o.For)
			}
		case store.SceneEnded:
			ended = append(ended, MentionChannel(e.Channel))
		}
	}
	if ended == nil {
		return news
	}
	return fmt.Sprintf("The scene ends in %s.", series(ended, " and "))
}

// catchingUpLater names the known hurt whom the campaign's time passes by, or is "".
func catchingUpLater(to *audience.Audience) string {
	waits := func(s *store.Summary) bool { return s.Hurt() && s.Condition != rules.Dead && !s.Hidden }
	var hurt []store.Summary
	for _, scene := range to.Campaign().Scenes {
		hurt = slices.AppendSeq(hurt, to.ListedOn(scene.ID, waits))
	}
	if hurt == nil {
		return ""
	}
	return fmt.Sprintf("In a scene, and catching up when they leave it: %s.", Names(each(audience.First(hurt, to.Plays), to.NameOf)))
}

// Elsewhere says where those characters are who are not on the timeline of the card's channel, or is "".
func Elsewhere(here store.SceneID, characters ...*audience.Character) (text string) {
	var places []store.ChannelID
	who := map[store.ChannelID][]string{}
	for _, c := range characters {
		if c.Scene == here || c.Removed {
			continue
		}
		if who[c.SceneChannel] == nil {
			places = append(places, c.SceneChannel)
		}
		who[c.SceneChannel] = append(who[c.SceneChannel], c.Name)
	}
	for _, place := range firstFew(mostHeadlines, places) {
		where := "Outside this scene"
		if place != 0 {
			where = "In the scene in " + MentionChannel(place)
		}
		text = sentences(text, fmt.Sprintf("%s: %s.", where, Names(who[place])))
	}
	return text
}

// leaving says who lived the time that they were behind as they left a scene, and who keeps a lead.
func leaving(o *audience.Outcome) (text string) {
	var rows []string
	who := map[string][]string{}
	for _, part := range inOrderOfName(slices.Collect(o.Parts)) {
		passed, caughtUp := store.Find[store.TimePassed](part.Events)
		line := when(part.After.Scene == store.NoScene && part.After.Ahead > 0, difference(part.After.Ahead))
		if caughtUp {
			line = "Catching up on " + passed.Span.String()
		}
		if line != "" && who[line] == nil {
			rows = append(rows, line)
		}
		who[line] = append(who[line], part.After.Name)
	}
	for _, line := range firstFew(mostHeadlines, rows) {
		text = sentences(text, fmt.Sprintf("%s: %s.", line, Names(who[line])))
	}
	return text
}

// StandingAndScene is [Standing] for a list that is not one scene's.
func StandingAndScene(c *audience.Character) string {
	return join(" · ", Standing(c), when(c.SceneChannel != 0, "scene in "+MentionChannel(c.SceneChannel)))
}

// SceneTitle heads the list of a scene's hurt.
const SceneTitle = "🎬 In this scene"

// OpenScenes numbers a campaign's scenes, and is "" where there are none.
func OpenScenes(campaign audience.Campaign) (text string) {
	for i, scene := range campaign.Scenes {
		passed := "no time"
		if scene.Clock > 0 {
			passed = scene.Clock.String()
		}
		text = lines(text, fmt.Sprintf("🎬 Scene %d, in %s: %s so far.", i+1, MentionChannel(scene.Channel), passed))
	}
	return text
}

// EndSceneLabel is that of the button for one of a campaign's scenes, counted from 0.
func EndSceneLabel(place int) string { return fmt.Sprintf("End scene %d", place+1) }
