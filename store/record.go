package store

import (
	"math"
	"slices"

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
	if !o.Tick || len(o.Parts) > 0 {
		r.changeCharacters()
		r.writeEntry()
	}
	tx.saveCampaign(r.was.Pace, &r.campaign)
	return r.campaign
}

// campaignFor gives the campaign in whose history an outcome belongs.
func (tx *Tx) campaignFor(played Campaign, o *Outcome) Campaign {
	for _, moment := range o.Events {
		switch e := moment.Event.(type) {
		case CampaignCreated:
			played = newCampaign(CampaignID(o.ID), e.Name)
			played.GMs = []Person{o.By}
			tx.putBytes(stateBucket, tx.key(channelRow, e.Channel), idBytes(played.ID))
		case ChannelTied:
			played = tx.Campaign(e.Campaign)
			tx.putBytes(stateBucket, tx.key(channelRow, e.Channel), idBytes(played.ID))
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
	parts         []*partRecord
	// toList holds the records whose rows in the index are to be written.
	toList []*characterRecord
}

func (r *recording) changeCampaign() {
	c := &r.campaign
	for _, moment := range r.outcome.Events {
		switch e := moment.Event.(type) {
		case TimePassed:
			c.TimelineOf(r.outcome.Scene).pass(e, r.outcome)
		case SceneOpened:
			// Starting from its own id keeps a button for one timeline from ever fitting another.
			id := r.outcome.ID
			c.Scenes = append(c.Scenes, Scene{ID: SceneID(id), Channel: e.Channel, Parent: e.Parent, Timeline: Timeline{Advanced: id}})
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

// changeCharacters writes the records of all who have a part, and keeps the index and the campaign's size true to them.
func (r *recording) changeCharacters() {
	r.giveIDs()
	r.outcome.linkImportedCarers()
	for i := range r.outcome.Parts {
		r.changeCharacter(&r.outcome.Parts[i])
	}
	// Every old row of the index goes before any new one comes, since one entry can hand a name from one character to another.
	for _, record := range r.toList {
		r.list(r.campaign.ID, record)
	}
}

// giveIDs gives a new id to each character who is added, or renamed while hidden. Known characters get theirs first, so
// that gaps among those ids do not show how many hidden ones there are.
func (r *recording) giveIDs() {
	c := &r.campaign
	for _, hidden := range []bool{false, true} {
		for i := range r.outcome.Parts {
			part := &r.outcome.Parts[i]
			if part.Hidden() == hidden && (part.After.ID == 0 || r.outcome.renamesInHiding(part, r.record(c.ID, part.Before.ID))) {
				c.LastCharacter = max(c.LastCharacter+1, CharacterID(r.outcome.ID))
				part.After.ID = c.LastCharacter
			}
		}
	}
}

// IDOfPlace gives a temporary id to the character at some position in an import, who has no real id until that is
// recorded. These ids count down from the largest, far above any real one.
func IDOfPlace(place int) CharacterID { return math.MaxUint64 - CharacterID(place) }

// linkImportedCarers replaces carers' temporary ids with real ones. It relies on an import's parts beginning with the
// file's characters, in order.
func (o *Outcome) linkImportedCarers() {
	for i := range o.Parts {
		carers := &o.Parts[i].After.Carers
		for _, carer := range []*CharacterID{&carers.Nurse, &carers.Doctor} {
			if *carer > IDOfPlace(len(o.Parts)) {
				*carer = o.Parts[IDOfPlace(0)-*carer].After.ID
			}
		}
	}
}

// changeCharacter applies one part. One who is renamed while hidden goes on under their new id, and their old record is
// marked as removed, with the history that players knew. No history, button or suggestion can then link the two names.
func (r *recording) changeCharacter(part *Part) {
	was := r.record(r.campaign.ID, part.Before.ID)
	if r.outcome.renamesInHiding(part, was) {
		retired := Part{Before: part.Before, After: part.Before}
		retired.After.Removed = true
		retired.After.Hidden = false
		r.addPart(&retired, was)
	}
	if part.After.ID != part.Before.ID {
		was = &characterRecord{Character: part.Before, At: r.was.Clock, Newest: links{All: was.Newest.All}, Formerly: part.Before.ID}
		was.Character.Removed = true
	}
	r.addPart(part, was)
}

// addPart applies a part to a character's record, and keeps the earlier state in the history for undo.
func (r *recording) addPart(part *Part, was *characterRecord) {
	o := r.outcome
	now := *was
	row := &partRecord{
		After: part.After, Events: part.Events, Unseen: part.Unseen, Before: was.Newest,
		Was: &was.Character, Idle: was.Idle(&r.was), Found: was.Versions,
	}
	if scene := was.Character.Scene; scene != o.Scene {
		row.Advanced = r.was.TimelineOf(scene).Advanced
	}
	if scene := part.After.Scene; scene != was.Character.Scene {
		row.JoinedAt = r.was.TimelineOf(scene).Advanced
	}
	if o.reversal != nil {
		restored := o.reversal.records[part.After.ID]
		now.SetCharacter(restored.Character, restored.At)
		now.Versions = restored.Versions
	} else {
		clock := r.campaign.TimelineOf(part.After.Scene).Clock
		if part.After.Scene != NoScene {
			part.After = part.After.Later(clock - r.was.TimelineOf(part.After.Scene).Clock)
			row.After = part.After
		}
		now.SetCharacter(part.After, clock)
		now.Versions = was.Versions.ChangedBy(o, part)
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
	r.parts = append(r.parts, row)
	r.replaceRecord(was, &now)
}

// replaceRecord writes a character's record. If their row in the index changes, it deletes the old one.
func (r *recording) replaceRecord(was, now *characterRecord) {
	c := &r.campaign
	r.putRecord(c.ID, now)
	old := &was.Character
	if old.Removed == now.Character.Removed && old.Name == now.Character.Name && was.summary() == now.summary() {
		return
	}
	if !old.Removed {
		c.Size--
		r.delete(indexBucket, r.listingKey(c.ID, old.Name, old.Hidden))
	}
	if !now.Character.Removed {
		c.Size++
		r.toList = append(r.toList, now)
	}
}

// renamesInHiding reports a change of name that players did not see, to someone whom they have known.
func (o *Outcome) renamesInHiding(part *Part, was *characterRecord) bool {
	return o.reversal == nil && part.Hidden() && was.Newest.Open != 0 && part.renames()
}

// renames reports a change of name that is more than one of case or spacing.
func (p *Part) renames() bool { return names.Key(p.Before.Name) != names.Key(p.After.Name) }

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
}

func (tx *Tx) putEntry(entry *entryRecord) { put(tx, logBucket, idBytes(entry.ID), entry) }

func (tx *Tx) putPart(id EntryID, row *partRecord) {
	if now := row.After.Condition(); row.Was != nil && row.Was.Condition() != now {
		row.Turned = now
	}
	put(tx, logBucket, idBytes(id, row.After.ID), row)
}

// nameGM adds or removes a GM. It also drops from the list any GMs who have erased themselves.
func (r *recording) nameGM(c *Campaign, e GMNamed) {
	c.GMs = slices.DeleteFunc(slices.Clone(c.GMs), func(p Person) bool { return p == e.Person || r.Account(p).User == 0 })
	c.GMRoles = slices.DeleteFunc(slices.Clone(c.GMRoles), func(role RoleID) bool { return role == e.Role })
	switch {
	case e.Removed:
	case e.Role != 0:
		c.GMRoles = append(c.GMRoles, e.Role)
	default:
		c.GMs = append(c.GMs, e.Person)
	}
}
