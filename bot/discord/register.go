package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/bot/command"
)

const (
	// entryPoint is the type of the command that launches an Activity.
	entryPoint = 4
	// dailyCreatesWait is for when Discord does not say when the day's quota of new commands returns.
	dailyCreatesWait = time.Hour
)

// register retries until the commands are registered, or until retrying cannot help. The commands of the last registration
// keep working meanwhile, so only a bad token is an error.
func (g *Gateway) register(ctx context.Context, application string) error {
	const failed = "the commands could not be registered; any that were registered before still work"
	retry := backoff{timing: g.config.Timing}
	for {
		err := g.rest.replaceCommands(ctx, application, g.config.Commands)
		wait := retry.after(err)
		switch {
		case err == nil:
			g.config.Log.Info("commands registered")
			return nil
		case ctx.Err() != nil || errors.Is(err, ErrBadToken):
			return err
		case refusalIn(err).code == codeDailyCreates:
			err = fmt.Errorf("%w; the day's quota of new commands is used up: is another program using this token?", err)
			if refusalIn(err).retryAfter == 0 {
				wait = dailyCreatesWait
			}
		case !worthRetrying(err):
			g.config.Log.Error(failed, "error", err, "retry_in", "the next start")
			return nil
		}
		g.config.Log.Warn(failed, "error", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// replaceCommands replaces every command at once. Sending the same ones at each start costs no quota.
// Discord refuses a list that would remove an Entry Point command, so that one is sent back as it is.
func (r *rest) replaceCommands(ctx context.Context, application string, specs []command.Spec) error {
	path := "/applications/" + application + "/commands"
	var commands []jsontext.Value
	for _, d := range define(specs) {
		encoded, err := json.Marshal(d)
		if err != nil {
			return err
		}
		commands = append(commands, encoded)
	}
	refusal := r.putCommands(ctx, path, commands)
	if refusalIn(refusal).code != codeEntryPoint {
		return refusal
	}
	registered, err := ask[[]jsontext.Value](ctx, r, call{method: http.MethodGet, path: path, query: "with_localizations=true"})
	if err != nil {
		return fmt.Errorf("looking for the Entry Point command: %w", err)
	}
	for _, c := range registered {
		var kind struct {
			Type int `json:"type"`
		}
		if json.Unmarshal(c, &kind) == nil && kind.Type == entryPoint {
			return r.putCommands(ctx, path, append(commands, c))
		}
	}
	return refusal
}

func (r *rest) putCommands(ctx context.Context, path string, commands []jsontext.Value) error {
	body, err := json.Marshal(commands)
	if err != nil {
		return err
	}
	_, err = ask[[]struct{}](ctx, r, call{method: http.MethodPut, path: path, contentType: jsonType, body: body})
	return err
}
