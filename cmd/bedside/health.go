package main

import (
	"context"
	"errors"

	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
)

func (p program) health(ctx context.Context) error {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	if s.HTTP == "" {
		return errors.New("BEDSIDE_HTTP is not set, so there is nowhere to ask. Set it, to 127.0.0.1:8080 say, and restart the bot")
	}
	if err := monitor.Ask(ctx, s.HTTP); err != nil {
		return err
	}
	return p.say("ok")
}
