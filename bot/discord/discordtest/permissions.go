package discordtest

import "math/big"

// The bits of the permissions that calls to a channel need.
const (
	administrator = 3
	viewChannel   = 10
	sendMessages  = 11
	embedLinks    = 14
	attachFiles   = 15
	sendInThreads = 38
	pinMessages   = 51
)

// OnlyInThreads is [Invited] without Send Messages, as under a read-only channel.
const OnlyInThreads = "2252074691707904"

// permissions are a set as Discord writes it, in decimal and of any length.
type permissions string

func (p permissions) has(bit int) bool {
	set, ok := new(big.Int).SetString(string(p), 10)
	return ok && set.Bit(bit)|set.Bit(administrator) == 1
}

// forbids gives the fault for a call that the bot lacks a permission for, or else the zero Fault.
func (c *channel) forbids(req channelCall) Fault {
	send := sendMessages
	// Reopening a thread takes Send Messages, though a post there does not.
	if c.isThread && req.route == Post {
		send = sendInThreads
	}
	sends := req.route == Post || req.route == Reopen
	switch {
	case !c.botMay.has(viewChannel):
		return NoAccess
	case sends && !c.botMay.has(send),
		req.route == Pin && !c.botMay.has(pinMessages),
		req.message.HasCard() && !c.botMay.has(embedLinks),
		len(req.message.Files) > 0 && !c.botMay.has(attachFiles):
		return NoPermission
	}
	return Fault{}
}
