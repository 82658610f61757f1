package store

import (
	"iter"
	"sync"

	"github.com/fxamacker/cbor/v2"

	"bedside/rules"
)

// Most of the cost of reading a part is its character's two states. What follows reads a partRecord's other fields alone.

// A Gist is as much of a part as the exported history tells.
type Gist struct {
	Of struct {
		Name   string `cbor:"1,keyasint"`
		Hidden bool   `cbor:"3,keyasint"`
	} `cbor:"1,keyasint"`
	Events Events `cbor:"2,keyasint"`
	// Turned is the condition that the part changed its character to, or 0.
	Turned rules.Condition `cbor:"12,keyasint"`
	// Whole is nil unless the part added or edited its character, which only their states can tell.
	Whole *Part `cbor:"-"`
}

// Chronicle yields all of a campaign's outcomes, the newest first, each with the gists of its parts in the order in which
// their characters were added. One page of gists is decoded on another processor while the caller uses the page before.
func Chronicle(v *View, campaign *Campaign) iter.Seq2[*Outcome, iter.Seq[*Gist]] {
	return func(yield func(*Outcome, iter.Seq[*Gist]) bool) {
		var decoding sync.WaitGroup
		defer decoding.Wait() // The rows' bytes last only as long as the view.
		var ready page
		for next := range pagesOf(v, campaign) {
			decoding.Wait()
			decoding.Go(func() { _ = catchPanic(next.decodeAhead) }) // gistsOf decodes what this fails to, and reports it.
			for _, entry := range ready {
				if !yield(entry.Outcome, gistsOf(v, entry.rows)) {
					return
				}
			}
			ready = next
		}
	}
}

// pageBytes is the size of the parts that fill a page. No more is decoded ahead, however large one entry is.
const pageBytes = 128 << 10

// A page is a run of entries.
type page []pageEntry

type pageEntry struct {
	*Outcome
	rows []gistRow
}

// A gistRow is a part's bytes, and its gist if that was decoded ahead.
type gistRow struct {
	of    CharacterID
	value []byte
	gist  *Gist
}

// pagesOf yields a campaign's history in pages, and then an empty one.
func pagesOf(v *View, campaign *Campaign) iter.Seq[page] {
	const mostEntries = 512
	return func(yield func(page) bool) {
		var filling page
		size := 0
		for o := range v.History(campaign, HistoryQuery{}) {
			entry := pageEntry{Outcome: o}
			for of, value := range v.partRows(o.ID) {
				entry.rows = append(entry.rows, gistRow{of: of, value: value})
				size += len(value)
			}
			filling = append(filling, entry)
			if size < pageBytes && len(filling) < mostEntries {
				continue
			}
			if !yield(filling) {
				return
			}
			filling = nil
			size = 0
		}
		if yield(filling) {
			yield(nil)
		}
	}
}

func (p page) decodeAhead() error {
	size := 0
	for _, entry := range p {
		for i, row := range entry.rows {
			size += len(row.value)
			if size > pageBytes {
				return nil
			}
			gist := new(Gist)
			if err := cbor.Unmarshal(row.value, gist); err != nil {
				return err
			}
			entry.rows[i].gist = gist
		}
	}
	return nil
}

func gistsOf(v *View, rows []gistRow) iter.Seq[*Gist] {
	return func(yield func(*Gist) bool) {
		for _, row := range rows {
			gist := row.gist
			if gist == nil {
				gist = decode[Gist](v, row.value)
			}
			if gist == nil {
				return
			}
			if Has[Added](gist.Events) || Has[Edited](gist.Events) {
				whole := v.decodePart(row.of, row.value)
				if whole == nil {
					return
				}
				gist.Whole = whole.Part()
			}
			if !yield(gist) {
				return
			}
		}
	}
}

// Deaths yields the parts of an entry in which a character came to be dead.
func Deaths(v *View, id EntryID) iter.Seq[*Part] {
	return func(yield func(*Part) bool) {
		for of, value := range v.partRows(id) {
			var turn struct {
				To rules.Condition `cbor:"12,keyasint"`
			}
			v.fail(cbor.Unmarshal(value, &turn))
			if turn.To != rules.Dead {
				continue
			}
			if row := v.decodePart(of, value); row == nil || !yield(row.Part()) {
				return
			}
		}
	}
}
