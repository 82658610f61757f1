package store

import (
	"bedside/store/names"
)

// Record is the one place that writes an outcome: the campaign, the characters and their index, the
// history entry and what its undo restores. It gives new characters their ids, and returns the
// campaign as it will stand, which is another one if the outcome moves the channel.
func (tx *Tx) Record(campaign Campaign, o *Outcome) Campaign {
	if Has[Erased](o.Events) {
		eraser{tx, o.By}.erase()
	}
	if o.Unrecorded {
		return campaign
	}
	tx.putNewcomers()
	campaign = tx.campaignFor(campaign, o)
	r := recording{Tx: tx, outcome: o, was: campaign, campaign: campaign.clone()}
	r.changeCampaign()
	// A tick in which nothing happened leaves no entry.
	if o.Tick && len(o.Parts) == 0 {
		tx.saveCampaign(&r.was, &r.campaign)
		return r.campaign
	}
	r.changeCharacters()
	r.writeEntry()
	return r.campaign
}

// campaignFor gives the campaign in whose history an outcome belongs.
func (tx *Tx) campaignFor(played Campaign, o *Outcome) Campaign {
	for _, moment := range o.Events {
		switch e := moment.Event.(type) {
		case CampaignCreated:
			played = newCampaign(CampaignID(o.ID), e.Name)
			played.GMs = []Person{o.By}
			tx.tie(e.Channel, played.ID)
		case ChannelTied:
			played = tx.Campaign(e.Campaign)
			tx.tie(e.Channel, played.ID)
		case CampaignDeleted:
			played = tx.deleteCampaign(&played, o.ID)
		}
	}
	return played
}

// A recording is one outcome being written.
type recording struct {
	*Tx
	outcome       *Outcome
	was, campaign Campaign
	changes       []recordChange
	parts         []*partRecord
}

func (r *recording) changeCampaign() {
	c := &r.campaign
	for _, moment := range r.outcome.Events {
		switch e := moment.Event.(type) {
		case TimePassed:
			c.TimelineOf(r.outcome.Scene).pass(e, r.outcome)
		case SceneOpened:
			c.openScene(r.outcome.ID, e)
		case SceneEnded:
			c.endScene(e.Scene)
		case SettingsChanged:
			c.Settings = e.To
		case Imported:
			c.Settings = e.Settings
			c.Clock = e.Clock
			c.Spent = nil
			c.Scenes = nil
			c.Advanced = r.outcome.ID
			r.pause()
		case PaceSet:
			c.Pace = e.Pace
			c.SittingOut = nil
			c.allow(e.Pace.Channel)
		case BoardPlaced:
			r.placeBoard(e.Channel)
		case GMNamed:
			r.nameGM(c, e)
		}
	}
	timeline := c.TimelineOf(r.outcome.Scene)
	timeline.Spent = append(timeline.Spent, r.outcome.minutesSpent()...)
	if plan := r.outcome.reversal; plan != nil {
		c.Timeline = plan.after.Timeline
		c.Scenes = plan.after.Scenes
		c.Settings = plan.after.Settings
		// Undoing a tick pauses the clock, or the next tick would pass the same time again.
		if plan.of.Tick {
			r.pause()
		}
	}
}

func (r *recording) pause() {
	r.outcome.Paused = r.campaign.Pace.Running()
	r.campaign.Pace = Pace{}
}

func (r *recording) placeBoard(channel ChannelID) {
	c := &r.campaign
	r.Outbox().takeDownBoard(c, r.outcome.ID)
	c.Board = Board{}
	if channel != 0 {
		c.Board = Board{ID: r.outcome.ID, Channel: channel}
	}
	c.allow(channel)
}

func (r *recording) changeCharacters() {
	// Known characters get their ids first, so that gaps among those ids do not show how many hidden ones there are.
	for _, hidden := range []bool{false, true} {
		for i := range r.outcome.Parts {
			if part := &r.outcome.Parts[i]; part.Hidden() == hidden {
				r.changeCharacter(part)
			}
		}
	}
	r.linkImportedCarers()
	r.putCharacters(&r.campaign, r.changes)
}

func (r *recording) changeCharacter(part *Part) {
	was := r.record(r.campaign.ID, part.Before.ID)
	if r.outcome.renamesInHiding(part, was) {
		r.retire(part, was)
	}
	if part.After.ID == 0 {
		r.campaign.LastCharacter = max(r.campaign.LastCharacter+1, CharacterID(r.outcome.ID))
		part.After.ID = r.campaign.LastCharacter
		beforeAdding := &characterRecord{Character: part.Before, At: r.was.Clock, Newest: links{All: was.Newest.All}, Formerly: part.Before.ID}
		beforeAdding.Character.Removed = true
		was = beforeAdding
	}
	r.addPart(part, was)
}

// addPart applies a part to a character's record, and keeps the earlier state in the history for undo.
func (r *recording) addPart(part *Part, was *characterRecord) {
	o := r.outcome
	now := *was
	row := &partRecord{
		After: part.After, Events: part.Events, Unseen: part.Unseen, Before: was.Newest,
		Was: &was.Character, Idle: was.idle(&r.was), Found: was.Versions,
	}
	if scene := was.Character.Scene; scene != o.Scene {
		row.Advanced = r.was.TimelineOf(scene).Advanced
	}
	if scene := part.After.Scene; scene != was.Character.Scene {
		row.JoinedAt = r.was.TimelineOf(scene).Advanced
	}
	if o.reversal != nil {
		restored := o.reversal.records[part.After.ID]
		now.setCharacter(restored.Character, restored.At)
		now.Versions = restored.Versions
	} else {
		clock := r.campaign.TimelineOf(part.After.Scene).Clock
		if part.After.Scene != NoScene {
			part.After = part.After.later(clock - r.was.TimelineOf(part.After.Scene).Clock)
			row.After = part.After
		}
		now.setCharacter(part.After, clock)
		now.Versions = was.Versions.changedBy(o, part)
	}
	if now.Versions != row.versionsLeft(o.ID) {
		row.Left = &now.Versions
	}
	dies := o.reversal == nil && !part.Before.Dead
	if part.After.Dead && (dies || part.After.Scene != part.Before.Scene) {
		now.DeadSince = r.campaign.TimelineOf(part.After.Scene).Clock
	}
	if o.By != 0 && Has[TimePassed](part.Events) {
		now.Advanced = o.ID
	}
	// A new revision makes the character's buttons stale. With no visible cause, that would give a secret away.
	if !part.Unseen && !part.Routine {
		now.Revision = o.ID
	}
	now.Newest.add(o.ID, !o.GMOnly && !part.Hidden() && !part.Unseen)
	part.After.Revision = now.Revision
	part.After.Advanced = now.Advanced
	r.changes = append(r.changes, recordChange{was, &now})
	r.parts = append(r.parts, row)
}

// renamesInHiding reports a change of name that players did not see, to someone whom they have known.
func (o *Outcome) renamesInHiding(part *Part, was *characterRecord) bool {
	return o.reversal == nil && part.Hidden() && was.Newest.Open != 0 && names.Key(part.Before.Name) != names.Key(part.After.Name)
}

// retire is for a character who is renamed while hidden. It marks their old record as removed, with the history that
// players knew, and has them go on under a new id. No history, button or suggestion can then link the two names.
func (r *recording) retire(part *Part, was *characterRecord) {
	retired := Part{Before: part.Before, After: part.Before}
	retired.After.Removed = true
	retired.After.Hidden = false
	r.addPart(&retired, was)
	part.After.ID = 0
}

func (r *recording) writeEntry() {
	o := r.outcome
	c := &r.campaign
	undo := r.replaced()
	o.Clock = r.was.Clock
	o.Undoable = undo != nil && !Has[Undid](o.Events)
	entry := entryRecord{Outcome: *o, Server: r.server, Campaign: c.ID, Before: c.Newest, Undo: undo}
	c.Newest.add(o.ID, !o.GMOnly)
	if undo != nil {
		c.Revision = o.ID
		r.stack(&entry)
	}
	logged := r.logged
	r.putEntry(&entry)
	for _, row := range r.parts {
		r.putPart(o.ID, row)
	}
	c.Stored += r.logged - logged
	if o.By != 0 && !o.AsGM {
		r.addToShare(c.ID, shareHolder(o.By), r.logged-logged)
	}
	r.saveCampaign(&r.was, c)
}

func (tx *Tx) putEntry(entry *entryRecord) { put(tx, logBucket, idBytes(entry.ID), entry) }

func (tx *Tx) putPart(id EntryID, row *partRecord) {
	put(tx, logBucket, partKey(id, row.After.ID), row)
}
