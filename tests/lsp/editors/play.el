;;; play.el --- Play the worked example through Eglot  -*- lexical-binding: t -*-

;; Prints what the player sees after each step, as one JSON value a line.

(require 'cl-lib)

(defun play-report (value)
  "Print VALUE for the test that runs this."
  (princ (concat (json-serialize value) "\n")))

(defun play-wait-for (predicate)
  "Let Eglot work until PREDICATE gives something, and return that."
  (with-timeout (30 (error "Gave up waiting"))
    (while (not (funcall predicate))
      (accept-process-output nil 0.02))
    (funcall predicate)))

(defun play-diagnostic (pattern)
  "Wait for a diagnostic that matches PATTERN, and return its text."
  ;; Eglot sends changes when Emacs is idle, which in batch mode it never is.
  (eglot--signal-textDocument/didChange)
  (flymake-start)
  (play-wait-for
   (lambda ()
     (cl-find pattern (mapcar #'flymake-diagnostic-text (flymake-diagnostics))
              :test #'string-match-p))))

(defun play-choose (title line column)
  "Run `eglot-code-actions' at LINE and COLUMN, both from 0, and choose TITLE."
  (goto-char (point-min))
  (forward-line line)
  (forward-char column)
  (undo-boundary)
  (eglot--signal-textDocument/didChange)
  (cl-letf ((last-nonmenu-event ?\r)
            ((symbol-function 'completing-read)
             (lambda (_prompt choices &rest _)
               (or (car (assoc title choices))
                   (error "No %s among %s" title (mapcar #'car choices))))))
    (call-interactively #'eglot-code-actions))
  (undo-boundary)
  (play-report (buffer-substring-no-properties (point-min) (point-max))))

(find-file "example.peg")
(buffer-enable-undo)
;; `eglot-ensure' connects after the next command.
(run-hooks 'post-command-hook)
(play-wait-for #'eglot-current-server)
(play-report (play-diagnostic "solutions"))

(play-choose "Show a hint" 1 0)
(play-report (play-diagnostic "Play"))
(play-choose "Jump b3-b1" 3 2)
(primitive-undo 1 (cdr buffer-undo-list))
(play-choose "Add a note on a3" 3 0)
(play-choose "Jump c2-a2" 2 4)
(play-choose "Jump a1-a3" 1 0)
(play-choose "Jump a3-c3" 3 0)
(play-report (play-diagnostic "is won"))
(eglot-shutdown (eglot-current-server))
