package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/store"
)

// moveNews says that a character has joined or left a scene, or is "".
func moveNews(who subject, part *audience.Part) string {
	move, moved := store.Find[store.Moved](part.Events)
	if move.To == 0 {
		return when(moved, "Leaving the scene: "+who.name+".")
	}
	return fmt.Sprintf("Joining the scene in %s: %s.", MentionChannel(move.To), who.name)
}

// sceneNews tells of the scenes that an outcome opens, ends or passes by, or is "".
func sceneNews(o *audience.Outcome) (news string) {
	var ended []store.ChannelID
	for _, moment := range o.Events {
		switch e := moment.Event.(type) {
		case store.SceneOpened:
			news = "A scene opens in " + MentionChannel(e.Channel) + ". Its characters have time of their own, which moves only when a GM passes time here. Anyone who is added or hurt here joins it, and so does a healer, unless they are in another scene."
		case store.TimePassed:
			if o.Scene == store.NoScene {
				news = catchingUpLater(o.For)
			}
		case store.PaceSet:
			if e.Pace.Running() {
				news = catchingUpLater(o.For)
			}
		case store.SceneEnded:
			ended = append(ended, e.Channel)
		}
	}
	return cmp.Or(aboutChannels(ended, "The scene ends in %s."), news)
}

// catchingUpLater names the known hurt whom the campaign's time passes by, or is "".
func catchingUpLater(to *audience.Audience) string {
	waits := func(s *store.Summary) bool { return s.Hurt() && s.Condition != rules.Dead && !s.Hidden }
	var hurt []store.Summary
	for _, scene := range to.Campaign().Scenes {
		hurt = slices.AppendSeq(hurt, to.ListedOn(scene.ID, waits))
	}
	return aboutListed(to, hurt, "In a scene, and catching up on any missed time when they leave it: %s.")
}

// Elsewhere says where those characters are who are not on the timeline of the card's channel, or is "".
func Elsewhere(here store.SceneID, characters ...*audience.Character) string {
	return note(each(characters, unchanged), func(who subject, part *audience.Part) string {
		switch c := part.After; {
		case c.Scene == here || c.Removed:
			return ""
		case c.SceneChannel == 0:
			return who.says("Outside this scene: %s.")
		}
		return fmt.Sprintf("In the scene in %s: %s.", MentionChannel(part.After.SceneChannel), who.name)
	})
}

// leavingNews says that one who left a scene has lived the time that they were behind, or keeps a lead. It may be "".
func leavingNews(who subject, part *audience.Part) string {
	if passed, caughtUp := store.Find[store.TimePassed](part.Events); caughtUp {
		return fmt.Sprintf("Catching up on %v: %s.", passed.Span, who.name)
	}
	return when(part.After.Scene == store.NoScene && part.After.Ahead > 0, difference(part.After.Ahead)+": "+who.name+".")
}

// stillBleeding says that one who has left a scene still bleeds, or is "".
func stillBleeding(who subject, part *audience.Part) string {
	return when(part.After.Scene == store.NoScene && part.After.LosingBlood(), who.says("Still bleeding: %s."))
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
		passed := cmp.Or(when(scene.Clock > 0, scene.Clock.String()), "no time")
		text = lines(text, fmt.Sprintf("🎬 Scene %d, in %s: %s so far.", i+1, MentionChannel(scene.Channel), passed))
	}
	return text
}

// EndSceneLabel is that of the button for one of a campaign's scenes, counted from 0.
func EndSceneLabel(place int) string { return fmt.Sprintf("End scene %d", place+1) }
