package card

import (
	"fmt"

	"bedside/bot/audience"
)

// enteredNote is the footer of a card whose dice, or the first of them, a person rolled and typed in.
func enteredNote(o *audience.Outcome) string {
	note := when(o.Entered, "Dice entered by hand")
	if o.PartlyEntered {
		note = "First dice entered by hand, and the rest rolled"
	}
	if o.OneNumber != 0 {
		return join(" · ", note, fmt.Sprintf("Read as a d100 and a d10. If they were tens and units, undo and enter one number: %d", o.OneNumber))
	}
	return note
}
