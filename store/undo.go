package store

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
)

// The reasons why an entry cannot be undone or redone, besides [Overtaken] and [NameTaken].
var (
	ErrUndone     = errors.New("the entry changed nothing, or has been undone already")
	ErrRedone     = errors.New("the undo has been redone already")
	ErrNoRoom     = errors.New("the campaign has no room for the characters that would return")
	ErrPlaceGiven = errors.New("a scene would open where another campaign is played")
)

// Overtaken is the error for an undo or a redo where a later change touched the same characters, clock or settings.
type Overtaken struct {
	// By is that change, or 0 if it is not known.
	By EntryID
}

func (Overtaken) Error() string { return "a later change is in the way" }

// NameTaken is the error for an undo or a redo that would give two characters one name.
type NameTaken struct{ Name string }

func (e NameTaken) Error() string { return "a restored name is now taken" }

// An Undoer works out the outcomes that undo and redo one campaign's entries. It writes nothing:
// [Tx.Record] carries those outcomes out.
type Undoer struct {
	*View
	campaign *Campaign
}

// NewUndoer gives the Undoer of a campaign as it now stands.
func NewUndoer(view *View, campaign *Campaign) Undoer { return Undoer{view, campaign} }

// A reversal is what an undo or a redo puts back.
type reversal struct {
	of *entryRecord
	// after is the campaign with its timelines, scenes and settings put back.
	after   Campaign
	records map[CharacterID]*characterRecord
}

// LastChangeBy is the newest of one person's changes that has not been undone, or 0.
func (u Undoer) LastChangeBy(person Person) EntryID {
	return EntryID(u.id(ownChangeRow, u.campaign.ID, person))
}

// Undo gives the outcome that reverses an entry, and is as visible as that entry was.
// It returns [ErrUndone], [Overtaken], [ErrNoRoom], [ErrPlaceGiven] or a [NameTaken].
func (u Undoer) Undo(id EntryID) (Outcome, error) {
	entry := u.entry(u.campaign.ID, id)
	if entry == nil || !entry.Stands() {
		return Outcome{}, ErrUndone
	}
	o, err := u.reverse(entry, entry)
	if err != nil {
		return Outcome{}, err
	}
	if later := cmp.Or(u.needsScenesOf(entry), u.restsOnSceneTime(o.reversal)); later != 0 {
		return Outcome{}, Overtaken{later}
	}
	u.redate(&o)
	undid := Undid{Entry: id, Command: entry.Command, By: entry.By, From: u.campaign.setup(), To: o.reversal.after.setup()}
	if redid, isRedo := Find[Redid](entry.Events); isRedo {
		undid.Command = redid.Command
		undid.By = redid.By
	}
	o.Events = append(o.Events, EventsOf(undid)...)
	return o, nil
}

// Redo gives the outcome that reverses an undo. It shows the events and dice of the entry that was undone.
// It returns [ErrRedone], [Overtaken], [ErrNoRoom], [ErrPlaceGiven] or a [NameTaken].
func (u Undoer) Redo(id EntryID) (Outcome, error) {
	undo := u.entry(u.campaign.ID, id)
	if undo == nil || undo.Undo == nil || undo.Undone {
		return Outcome{}, ErrRedone
	}
	undid, _ := Find[Undid](undo.Events)
	first := u.entry(u.campaign.ID, undid.Entry)
	if first == nil {
		return Outcome{}, ErrRedone
	}
	o, err := u.reverse(undo, first)
	if err != nil {
		return Outcome{}, err
	}
	if skipped := u.skippedBy(o.reversal); skipped != nil {
		return Outcome{}, Overtaken{skipped.Versions.Open}
	}
	u.redate(&o)
	redid := Redid{Undo: id, Command: undid.Command, By: undid.By, From: u.campaign.setup(), To: o.reversal.after.setup()}
	o.Events = append(o.Events, EventsOf(redid)...)
	o.Healers = first.Healers
	o.Dice = first.Dice
	for i := range o.Parts {
		if row := u.partRecord(first.ID, o.Parts[i].After.ID); row != nil {
			o.Parts[i].Events = row.Events
		}
	}
	return o, nil
}

// reverse gives the outcome that puts back all that an entry replaced. It is shown to those who saw shownAs.
func (u Undoer) reverse(entry, shownAs *entryRecord) (Outcome, error) {
	c := u.campaign
	// An entry is the latest when every change made after it has been undone.
	isLatest := entry.ID == c.LastChange || c.Version == entry.versionLeft()
	if clashes := entry.clashIn(c); !isLatest && clashes != nil {
		return Outcome{}, Overtaken{u.newestAfter(entry, clashes)}
	}
	playsAnother := func(s Scene) bool { return u.CampaignAt(s.Channel, s.Parent).ID != c.ID }
	if slices.ContainsFunc(entry.Undo.Ended, playsAnother) {
		return Outcome{}, ErrPlaceGiven
	}
	plan := &reversal{of: entry, after: entry.reversedIn(c), records: map[CharacterID]*characterRecord{}}
	o := Outcome{
		Events: entry.Undo.events(), Scene: entry.Scene, reversal: plan,
		ForCampaign: shownAs.ForCampaign, GMOnly: shownAs.GMOnly, SecretOf: shownAs.SecretOf,
	}
	for row := range u.partRecords(entry.ID) {
		if row.Was == nil {
			continue
		}
		id := row.After.ID
		restored, ok := row.restore(entry, u.record(c.ID, id), &plan.after, isLatest)
		if !ok {
			touchesThem := func(later *entryRecord) bool { return u.partRecord(later.ID, id) != nil }
			return Outcome{}, Overtaken{u.newestAfter(entry, touchesThem)}
		}
		// A GM's advance or an import touches everyone on its timeline, even those who have no part in it.
		advancedSince := !isLatest && row.advancedSince(entry, &plan.after)
		if advancedSince && !row.After.Removed || restored.isAfter(plan.after.Clock) {
			return Outcome{}, Overtaken{c.TimelineOf(row.After.Scene).Advanced}
		}
		o.SparesABleeder = o.SparesABleeder || advancedSince && row.Was.LosingBlood()
		plan.records[id] = restored
		after := restored.Character.Later(restored.Idle(&plan.after))
		o.Parts = append(o.Parts, Part{Before: u.Character(c, id), After: after, Unseen: row.Unseen})
	}
	if !u.scenesFit(plan) {
		return Outcome{}, Overtaken{u.newestAfter(entry, u.changesScenes)}
	}
	return o, u.checkRoom(&o)
}

// entriesAfter yields the entries that were made after one, the newest first.
func (u Undoer) entriesAfter(entry *entryRecord) iter.Seq[*entryRecord] {
	return func(yield func(*entryRecord) bool) {
		u.entries(u.campaign, HistoryQuery{})(func(later *entryRecord) bool { return later.ID != entry.ID && yield(later) })
	}
}

// newestAfter gives the newest change that was made after an entry, still stands and passes a test, or 0.
func (u Undoer) newestAfter(entry *entryRecord, test func(later *entryRecord) bool) EntryID {
	for later := range u.entriesAfter(entry) {
		if later.Stands() && test(later) {
			return later.ID
		}
	}
	return 0
}

// Stands reports an entry that changed something, has not been undone, and is not itself an undo.
func (r *entryRecord) Stands() bool { return r.Undo != nil && !r.Undone && !Has[Undid](r.Events) }

// clashIn judges an entry that is not the latest by all but its characters. It gives nil if the campaign is still as
// the entry left it, and otherwise a test for the later change that is in the way.
func (r *entryRecord) clashIn(c *Campaign) func(later *entryRecord) bool {
	timeline := c.TimelineOf(r.Scene)
	pace, setsPace := Find[PaceSet](r.Events)
	board, placesBoard := Find[BoardPlaced](r.Events)
	hasRolledAgain := func(spent spentMinute) bool { return timeline.HasRolled(spent.Roller) }
	switch {
	case r.Scene != NoScene && c.Scene(r.Scene) == nil:
		return func(later *entryRecord) bool { return holdsScene(later.Undo.Ended, r.Scene) }
	case r.Undo.Moved != nil && r.Scene == NoScene:
		return func(*entryRecord) bool { return true }
	case r.Undo.Moved != nil && timeline.Clock != r.Undo.SceneClock:
		return func(later *entryRecord) bool { return later.Scene == r.Scene && later.Undo.Moved != nil }
	case r.Undo.Settings != nil && !r.leftSettings(c.Settings):
		return func(later *entryRecord) bool { return later.Undo.Settings != nil }
	case setsPace && !pace.Pace.sameSchedule(c.Pace):
		return func(later *entryRecord) bool { return later.Undo.Pace != nil }
	case placesBoard && board.Channel != c.Board.Channel:
		return func(later *entryRecord) bool { return later.Undo.Board != nil }
	case slices.ContainsFunc(r.Undo.Freed, hasRolledAgain): // Putting a roll back must not give its healer two in one minute.
		return func(later *entryRecord) bool { return later.Scene == r.Scene && len(later.minutesTaken()) > 0 }
	}
	return nil
}

// leftSettings reports whether the entry left the campaign with these settings.
func (r *entryRecord) leftSettings(settings rules.Settings) bool {
	for _, moment := range r.Events {
		switch e := moment.Event.(type) {
		case SettingsChanged:
			return e.To == settings
		case Undid:
			return e.To.Settings == settings
		case Redid:
			return e.To.Settings == settings
		}
	}
	return false
}

// reversedIn gives a campaign without what the entry did to its timeline, scenes and settings. The time that
// ticks have passed since stays passed.
func (r *entryRecord) reversedIn(c *Campaign) Campaign {
	after := c.clone()
	t := after.TimelineOf(r.Scene)
	if r.Undo.Moved != nil {
		t.Clock = min(t.Clock-*r.Undo.Moved, core.MaxTime)
		t.Advanced = r.Undo.Advanced
	}
	t.Spent = append(exceptFor(t.Spent, r.minutesTaken()), r.Undo.Freed...)
	for _, scene := range r.Undo.Opened {
		after.endScene(scene.ID)
	}
	after.Scenes = append(after.Scenes, r.Undo.Ended...)
	if r.Undo.Settings != nil {
		after.Settings = *r.Undo.Settings
	}
	return after
}

// advancedSince reports a later advance of the timeline on which the part left its character.
func (r *partRecord) advancedSince(entry *entryRecord, c *Campaign) bool {
	found := r.Advanced
	switch {
	case r.After.Scene != r.Was.Scene:
		found = r.JoinedAt
	case r.Was.Scene == entry.Scene:
		found = entry.Undo.Advanced
	}
	return c.TimelineOf(r.After.Scene).Advanced != found
}

// restore gives a character's record as this part found it, and false if a later change to them still stands.
// The open state and the secrets are judged apart, so that a secret change stops no undo of an open one.
func (r *partRecord) restore(entry *entryRecord, now *characterRecord, c *Campaign, isLatest bool) (*characterRecord, bool) {
	found := r.recordFound(entry, c)
	left := r.versionsLeft(entry.ID)
	switch {
	case now.Versions == left:
		return found, true
	case left.Open != r.Found.Open:
		return found.withSecretsOf(now, c), now.Versions.Open == left.Open
	}
	// The part changed only secrets. Later play may rest on those, so it can be reversed only as the latest change.
	return now.withSecretsOf(found, c), isLatest && now.Versions.Secret == left.Secret
}

// recordFound is the record as the part found it. One who is outside any scene keeps their old reading, and so is
// owed the campaign's time since. One who comes back to a scene has lived none of the time that it passed without them.
func (r *partRecord) recordFound(entry *entryRecord, c *Campaign) *characterRecord {
	found := &characterRecord{Versions: r.Found}
	switch scene := r.Was.Scene; {
	case scene == NoScene:
		found.SetCharacter(*r.Was, entry.Clock-r.Idle)
	case r.After.Removed && c.Scene(scene) == nil:
		// Their date is kept as a lead on the clock's start, which stays true however far later undos turn the clock back.
		var atStart Campaign
		found.SetCharacter(atStart.placed(r.Was.Later(r.Idle), NoScene), atStart.Clock)
	default:
		found.SetCharacter(r.Was.Later(r.Idle), c.TimelineOf(scene).Clock)
	}
	return found
}

// checkRoom refuses to bring back more characters than fit, or a name that another now holds.
func (u Undoer) checkRoom(o *Outcome) error {
	size := u.campaign.Size
	for i := range o.Parts {
		was, now := &o.Parts[i].Before, &o.Parts[i].After
		if !was.Removed {
			size--
		}
		if now.Removed {
			continue
		}
		size++
		// If the name's holder is restored by the same undo, they give the name up.
		if holder, taken := u.Named(u.campaign, now.Name, now.Hidden); taken && o.reversal.records[holder.ID] == nil {
			return NameTaken{now.Name}
		}
	}
	if size > MaxCharacters {
		return ErrNoRoom
	}
	return nil
}
