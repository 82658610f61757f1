package discord

import (
	"bytes"
	"context"
	"fmt"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

// A callback is an interaction's first response.
type callback[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// A buttonsEdit leaves out the rest of the message, which therefore stays.
type buttonsEdit struct {
	Rows []row `json:"components"`
}

type suggestions struct {
	Choices []choice `json:"choices"`
}

func respond[Data any](ctx context.Context, x *exchange, kind discordgo.InteractionResponseType, data Data, files []command.File) error {
	return send(ctx, x, x.firstResponse(), &callback[Data]{kind, data}, files, x.made.Add(firstResponseLimit))
}

func (x *exchange) firstResponse() call {
	return call{method: http.MethodPost, path: "/interactions/" + x.in.ID.String() + "/" + x.in.Token + "/callback", afterDoubt: x.editInDoubt}
}

// keepButtons edits the pressed card. It gets one try and half of the time, so that the answer can still be the first response.
func (x *exchange) keepButtons(ctx context.Context, kept []command.Button) error {
	ctx, cancel := context.WithTimeout(ctx, (firstResponseLimit-time.Since(x.made))/2)
	defer cancel()
	edit := &callback[buttonsEdit]{discordgo.InteractionResponseUpdateMessage, buttonsEdit{rowsOf(kept)}}
	return send(ctx, x, x.firstResponse(), edit, nil, time.Time{})
}

func (x *exchange) fillPlaceholder(ctx context.Context, m command.Message) error {
	c := call{method: http.MethodPatch, path: x.webhook() + "/messages/@original"}
	return send(ctx, x, c, replacement(m), m.Files, x.made.Add(exchangeLimit))
}

func (x *exchange) followUp(ctx context.Context, m command.Message) error {
	c := call{method: http.MethodPost, path: x.webhook()}
	return send(ctx, x, c, newMessage(m), m.Files, x.made.Add(exchangeLimit))
}

func (x *exchange) webhook() string { return "/webhooks/" + x.in.Application + "/" + x.in.Token }

func send[Payload any](ctx context.Context, x *exchange, c call, payload *Payload, files []command.File, deadline time.Time) error {
	c.token = x.in.Token
	c, err := withBody(c, payload, files)
	if err != nil {
		return err
	}
	return x.rest.deliver(ctx, c, deadline)
}

func withBody[Payload any](c call, payload *Payload, files []command.File) (_ call, err error) {
	c.contentType = jsonType
	c.body, err = json.Marshal(payload, lenient)
	if len(files) > 0 {
		c.body, c.contentType = withFiles(c.body, files)
	}
	return c, err
}

func withFiles(payload []byte, files []command.File) (body []byte, contentType string) {
	var buffer bytes.Buffer // It takes every write, so nothing below can fail.
	const headers = 1 << 10
	size := len(payload) + headers
	for _, f := range files {
		size += len(f.Data) + headers
	}
	buffer.Grow(size)
	form := multipart.NewWriter(&buffer)
	_ = form.WriteField("payload_json", string(payload))
	for i, f := range files {
		part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), f.Name)
		_, _ = part.Write(f.Data)
	}
	_ = form.Close()
	return buffer.Bytes(), form.FormDataContentType()
}
