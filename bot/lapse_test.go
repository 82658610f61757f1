package bot_test

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

func TestAQuestionLastsADayWhateverTheBotsClockSays(t *testing.T) {
	for wait, want := range map[time.Duration]command.Verdict{23 * time.Hour: command.Answered, 25 * time.Hour: command.Refused} {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(time.Until(bottest.OfflineStart.AddDate(1, 0, 0)))
			gm := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db")).GM(1)
			gm.Does("/character add name:Pat")
			question := gm.Type("/campaign delete").Messages[0]
			time.Sleep(wait)
			if reply := gm.Press(question.Buttons[0].ID); reply.Verdict != want {
				t.Errorf("after %v, the answer gave %+v", wait, reply)
			}
		})
	}
}
