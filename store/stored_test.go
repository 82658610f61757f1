package store

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
)

// Databases hold the numbers in this file. Add to them, but never change one.

func TestStoredConstantsKeepTheirNumbers(t *testing.T) {
	for _, c := range []struct{ got, want any }{
		{[]Hold{NotHeld, HeldAfterGap}, []Hold{0, 2}},
		{[]PostKind{TellTick, TellHeld, TellOverrun, TellRestored, TakeDownBoard, TellFull, TellSittingOut}, []PostKind{1, 2, 3, 4, 5, 6, 7}},
		{[]any{EventKinds[55], EventKinds[56]}, []any{PaceSet{}, BoardPlaced{}}},
		{string(bucketNames[outboxBucket]), "outbox"},
		{staleBoardID, EntryID(0)},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("what is stored as %#v has become %#v", c.want, c.got)
		}
	}
}

func TestStoredFieldsKeepTheirKeys(t *testing.T) {
	// Each type's fields are in the order of their keys, from 1. A dash is a key that is no longer used.
	for stored, fields := range map[reflect.Type]string{
		reflect.TypeFor[Campaign]():        "Name Settings Clock GMs GMRoles Size LastCharacter Revision LastChange Newest Spent Pace Format2Ticked Board Forbidden NewlyForbidden Stored FailedIn BoardsLeftIn",
		reflect.TypeFor[Character]():       "Name Owner Hidden Removed Character NotifyOff",
		reflect.TypeFor[Outcome]():         "By Command AsGM Events ForCampaign Healers Dice GMOnly SecretOf Undone - Spends Tick",
		reflect.TypeFor[undoData]():        "Under - Settings Freed - Pace Board Retaken Moved Advanced Version VersionLeft",
		reflect.TypeFor[partRecord]():      "After Events Unseen Before Was Idle - Found Left",
		reflect.TypeFor[versions]():        "Open Secret",
		reflect.TypeFor[Pace]():            "Span Every Next Channel By Hold HostClockConfirmed",
		reflect.TypeFor[Post]():            "Kind Channel Clock Message Board",
		reflect.TypeFor[Board]():           "ID Channel Message PinTried Shown InDoubt",
		reflect.TypeFor[PaceSet]():         "Pace",
		reflect.TypeFor[BoardPlaced]():     "Channel",
		reflect.TypeFor[CampaignCreated](): "Name Channel Left Thread",
		reflect.TypeFor[ChannelTied]():     "Campaign Channel Left Thread",
		reflect.TypeFor[Undid]():           "Entry Command By From To -",
	} {
		for i, name := range strings.Fields(fields) {
			f, _ := stored.FieldByName(name)
			if key := strconv.Itoa(i + 1); name != "-" && !strings.HasPrefix(f.Tag.Get("cbor"), key+",keyasint") {
				t.Errorf("%v.%s is stored under key %s, but its tag is %q", stored, name, key, f.Tag)
			}
		}
	}
}
