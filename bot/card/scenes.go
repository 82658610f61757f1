package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/store"
)

// setAsideMoves gives sentences that say who has joined or left a scene. It also gives the parts without
// those events, and without a healer who had no other.
func setAsideMoves(all []*audience.Part) (parts []*audience.Part, news string) {
	parts, moves, who := setAside[store.Moved](all, func(*audience.Part) bool { return false })
	for _, move := range moves {
		if move.To == 0 {
			news = sentences(news, fmt.Sprintf("Back on the campaign clock, exactly as they are: %s.", Names(who[move])))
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
			news = fmt.Sprintf("A scene opens in %s. Its characters have time of their own, which only an advance made here moves. Anyone who is added or hurt here joins it, and so does a healer.", MentionChannel(e.Channel))
		case store.TimePassed:
			passesScenesBy := o.Scene == store.NoScene && len(o.For.Campaign().Scenes) > 0
			news = when(passesScenesBy, "Those who are in scenes live none of this time.")
		case store.SceneEnded:
			ended = append(ended, MentionChannel(e.Channel))
		}
	}
	if ended == nil {
		return news
	}
	return fmt.Sprintf("The scene ends in %s.", series(ended, " and "))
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
		text = join("\n", text, fmt.Sprintf("🎬 Scene %d, in %s: %s so far.", i+1, MentionChannel(scene.Channel), passed))
	}
	return text
}

// EndSceneLabel is that of the button for one of a campaign's scenes, counted from 0.
func EndSceneLabel(place int) string { return fmt.Sprintf("End scene %d", place+1) }
