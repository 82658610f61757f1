package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"bedside/cmd/bedside/control"
	"bedside/cmd/bedside/settings"
)

// request carries out a host's request on the database, whether or not the bot is running.
func request(ctx context.Context, r control.Request) (control.Answer, error) {
	s, err := settings.Load()
	if err != nil {
		return control.Answer{}, err
	}
	return control.Do(ctx, s.Database(settings.BotDatabase), r)
}

// backUp writes to file, or renews today's backup if that is "".
func (p program) backUp(ctx context.Context, file string) (err error) {
	if file != "" {
		file, err = filepath.Abs(file) // The bot may have another working folder.
		if err != nil {
			return err
		}
	}
	answer, err := request(ctx, control.Request{Action: control.BackUp, File: file})
	if err != nil {
		return err
	}
	if _, err := os.Stat(file); file != "" && err != nil {
		return fmt.Errorf("the bot wrote the backup, but sees other folders than this command does (%w). Name a file beside the database", err)
	}
	return p.say(fmt.Sprintf("Backed up to %s, and checked it.", answer.File))
}
