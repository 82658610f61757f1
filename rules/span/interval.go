package span

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"bedside/rules"
	"bedside/rules/dice"
)

// ShortestInterval is the least real time between a running clock's ticks.
const ShortestInterval = 5 * time.Second

var (
	endsInSeconds = regexp.MustCompile(`(?i)^(|.*[^\d.,])(\d{1,8})\s*(?:s|secs?|seconds?)\.?$`)
	beforeSeconds = regexp.MustCompile(`(?i)[ ,]*(?: and)?[ ,]*$`)
	loneUnit      = regexp.MustCompile(`(?i)^(?:minute|hour|day|week|fortnight|month)$`)
)

// ReadInterval reads a stretch of real time: a span with no dice, which may end in seconds.
func ReadInterval(typed string) (interval time.Duration, err error) {
	typed = strings.TrimSpace(typed)
	if loneUnit.MatchString(typed) {
		typed = "1 " + typed
	}
	if found := endsInSeconds.FindStringSubmatch(typed); found != nil {
		seconds, _ := strconv.Atoi(found[2]) // The pattern has checked it.
		interval = time.Duration(seconds) * time.Second
		typed = beforeSeconds.ReplaceAllString(found[1], "")
	}
	if typed != "" {
		var read Span
		read, err = Read(typed, ones{})
		if read.Rolls != nil {
			err = errors.New("it can't have dice")
		}
		interval += time.Duration(read.Total) * time.Minute
	}
	switch {
	case err != nil:
	case interval < ShortestInterval:
		err = errors.New("the least is 5 seconds")
	case interval > time.Duration(rules.MaxAdvance)*time.Minute:
		err = errors.New("the limit is 3,650 days")
	}
	return interval, err
}

// ones stands in for dice that will be refused.
type ones struct{}

func (ones) Roll(dice.Die) int { return 1 }
