package command

// Args holds a command's options by name, each as text in the form that its [Kind] gives.
type Args map[string]string
