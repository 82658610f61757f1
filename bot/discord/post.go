package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

// A poster sends messages that answer no interaction. It has its own connections, so that no answer waits behind a post.
type poster struct {
	rest   *rest
	limits *limits
	log    *slog.Logger
}

// Poster gives the sender of posts and boards.
func (g *Gateway) Poster() command.Poster { return g.poster }

func (p *poster) Reaches(command.Snowflake) bool { return true }

// A post is a message with a nonce, so that sending it twice shows it once.
type post struct {
	message
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`
}

func (p *poster) Post(ctx context.Context, channel, nonce command.Snowflake, m command.Message) (command.Snowflake, error) {
	c, err := withBody(call{method: http.MethodPost}, &post{*replacement(m), snowflake(nonce).String(), true}, m.Files)
	if err != nil {
		return 0, err
	}
	body, err := p.send(ctx, channel, c)
	if err != nil {
		return 0, err
	}
	var made struct {
		ID snowflake `json:"id"`
	}
	err = json.Unmarshal(body, &made, lenient)
	return command.Snowflake(made.ID), err
}

func (p *poster) Edit(ctx context.Context, channel, message command.Snowflake, m command.Message) error {
	c, err := withBody(call{method: http.MethodPatch, path: "/" + snowflake(message).String()}, replacement(m), m.Files)
	if err == nil {
		_, err = p.send(ctx, channel, c)
	}
	return err
}

func (p *poster) Pin(ctx context.Context, channel, message command.Snowflake) error {
	_, err := p.send(ctx, channel, call{method: http.MethodPut, path: "/pins/" + snowflake(message).String()})
	return err
}

func (p *poster) Delete(ctx context.Context, channel, message command.Snowflake) error {
	_, err := p.send(ctx, channel, call{method: http.MethodDelete, path: "/" + snowflake(message).String()})
	return err
}

// send makes a call whose path is below the channel's messages. If that is an idle thread, it reopens it and calls again.
func (p *poster) send(ctx context.Context, channel command.Snowflake, c call) ([]byte, error) {
	route := bucket{c.method, channel}
	c.path = "/messages" + c.path
	body, err := p.sendOnce(ctx, route, c)
	if refusalIn(err).code != codeThreadIdle {
		return body, err
	}
	err = p.reopen(ctx, channel)
	if errors.Is(err, command.ErrIdle) && c.method == http.MethodPost {
		// Not even a post reopens this thread, so there is nothing to wait for.
		return nil, command.ErrForbidden
	}
	if err != nil {
		return nil, err
	}
	return p.sendOnce(ctx, route, c)
}

// reopen opens an idle thread. That takes Send Messages, which the bot may lack where it can post. A refusal is
// remembered for a while, since many get the host banned.
func (p *poster) reopen(ctx context.Context, thread command.Snowflake) error {
	refused := bucket{"refused reopening", thread}
	if p.limits.isHeld(refused) {
		return command.ErrIdle
	}
	open := call{method: http.MethodPatch, contentType: jsonType, body: []byte(`{"archived":false}`)}
	_, err := p.sendOnce(ctx, bucket{"reopen", thread}, open)
	if refusalIn(err).code != discordgo.ErrCodeMissingPermissions {
		return err
	}
	_ = p.limits.hold(refused, pauseWhenRefused)
	return command.ErrIdle
}

// sendOnce makes a call whose path is below the route's channel, if Discord's limits allow it now.
func (p *poster) sendOnce(ctx context.Context, route bucket, c call) ([]byte, error) {
	if err := p.limits.admit(ctx, route); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	c.path = "/channels/" + snowflake(route.channel).String() + c.path
	c.noteHeaders = func(header http.Header) { p.limits.noteHeaders(route, header) }
	body, err := p.rest.do(ctx, c)
	if refusal, ok := errors.AsType[*apiError](err); ok {
		err = p.classify(route, refusal)
	}
	return body, err
}

func (p *poster) classify(route bucket, e *apiError) error {
	switch {
	case e.status == http.StatusTooManyRequests && !e.global:
		return p.limits.hold(route, e.retryAfter)
	case e.status == http.StatusTooManyRequests:
		return p.limits.hold(everything, e.retryAfter)
	case e.status == http.StatusUnauthorized, e.blocked():
		// The bot itself is refused, so no other channel would fare better.
		p.log.Warn("Discord refused the bot itself, so all posts will wait", "error", e, "retry_in", pauseWhenRefused)
		return errors.Join(e, p.limits.hold(everything, pauseWhenRefused))
	case temporary(e):
		return e
	case e.code == discordgo.ErrCodeUnknownMessage:
		return command.ErrDeleted
	case e.status == http.StatusNotFound && route.method == http.MethodDelete:
		// The message went with its channel.
		return command.ErrDeleted
	case e.status == http.StatusForbidden, e.status == http.StatusNotFound, e.code == codeThreadLocked, e.code == codeThreadIdle:
		return fmt.Errorf("%w: %w", command.ErrForbidden, e)
	}
	return fmt.Errorf("%w: %w", command.ErrRejected, e)
}
