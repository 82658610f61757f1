package bot_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/rules/dice"
	"bedside/store/dbfile"
)

func TestPeopleActingAtOnceLoseNoUpdate(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat health:50")
	var people sync.WaitGroup
	for person := range command.Snowflake(8) {
		seat := gm
		seat.User += 10 + person
		people.Go(func() {
			for range 6 {
				seat.Send("damage", command.Args{"character": "Pat", "amount": "1", "type": "lethal"})
			}
		})
	}
	people.Wait()
	gm.Table.Restart()
	gm.Type("/status character:Pat").Has(" 48 lethal")
}

func TestOneOfManyPressesAtOnceRolls(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	started := gm.Does("/coma start character:Pat location:skull injury-level:3 healing-base:12")
	var presses sync.WaitGroup
	for person := range command.Snowflake(8) {
		seat := gm
		seat.User += 10 + person
		presses.Go(func() { seat.Presses(started, "Next roll") })
	}
	presses.Wait()
	if rolls := strings.Count(gm.Type("/history").Text(), "/coma-advance"); rolls != 1 {
		t.Errorf("eight presses made %d rolls", rolls)
	}
}

func TestAnInteractionCountsOnceEvenAcrossARestart(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:2 type:bashing")
	gm.Table.Restart()
	gm.Redelivers()
	gm.Type("/status character:Pat").Has(" 2 bashing")
}

func TestNothingIsAppliedOnceNobodyCanHearOfIt(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	reply := bot.New(gm.Table.Store, slog.New(slog.DiscardHandler)).Handle(ctx, command.Request{
		ID: 1, Server: gm.Server, Channel: gm.Channel, Caller: command.Caller{User: gm.User}, Path: "character add", Args: command.Args{"name": "Pat"},
	})
	if reply.Verdict != command.Faulted || len(gm.Campaign().Characters) > 0 {
		t.Errorf("the command was %s", reply.Verdict)
	}
}

type brokenDice struct{}

func (brokenDice) Roll(dice.Die) int { panic("dropped the dice") }

func TestAPanicEndsOnlyItsCommand(t *testing.T) {
	gm, _, _ := bottest.New(t, bot.WithDice(brokenDice{})).Server()
	for _, line := range []string{"/rouse pool:1", "/coma start character:Pat location:eye injury-level:1 healing-base:9"} {
		if reply := gm.Type("%s", line).Has("Something went wrong", "Nothing was changed").Lacks("dropped"); reply.Wrote {
			t.Errorf("%s stored something", line)
		}
	}
	gm.Type("/status character:Pat").Refused("no character")
	gm.Does("/character add name:Pat")
}

func TestAForgottenButtonIsRefused(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	added := gm.Does("/character add name:Pat")
	for _, id := range []string{"nonsense", route.ID(route.Open{Command: "dance"}), route.ID(route.Step{Command: "rouse", Patient: 5}), route.ID(route.Answer{})} {
		gm.PressesID(added.Messages[0], id).Refused()
	}
}

func TestACorruptRecordIsAFaultAndNotAGuess(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	if err := gm.Table.Store.File().Update(flipAByteOf("Pat")); err != nil {
		t.Fatal(err)
	}
	gm.Type("/damage character:Pat amount:1 type:lethal").Has("Something went wrong", "Nothing was changed")
	other, _, _ := gm.Table.Server()
	other.Does("/character add name:Pat")

	// The file was sound when it was opened, and today has its backup, so only the fault has it checked.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	backups := filepath.Join(filepath.Dir(gm.Table.Path), "backups")
	if err := os.MkdirAll(filepath.Join(backups, "bedside.db."+time.Now().UTC().Format(time.DateOnly)+".v2.backup"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := gm.Table.Store.File().Maintain(ctx, slog.New(slog.DiscardHandler)); !errors.Is(err, dbfile.ErrCorrupt) {
		t.Errorf("the bot would run on: %v", err)
	}
}

func flipAByteOf(text string) func(*bbolt.Tx) error {
	return func(tx *bbolt.Tx) error {
		state := tx.Bucket([]byte("state"))
		cursor := state.Cursor()
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			if damaged := strings.Replace(string(value), text, strings.ToLower(text), 1); damaged != string(value) {
				return state.Put(key, []byte(damaged))
			}
		}
		return errors.New("no record holds " + text)
	}
}
