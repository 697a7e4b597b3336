x <- scan("stdin", quiet = TRUE)
tp <- x[1]; fp <- x[2]; fn <- x[3]; tn <- x[4]
name <- c("Accuracy", "Precision", "Recall", "Specificity", "F1")
part <- c(tp + tn, tp, tp, tn, 2 * tp)
whole <- c(sum(x), tp + fp, tp + fn, tn + fp, 2 * tp + fp + fn)
formula <- c("TP+FP+FN+TN", "TP+FP", "TP+FN", "TN+FP", "2TP+FP+FN")
value <- ifelse(whole > 0, sprintf("%.2f%%", 100 * part / whole), sprintf("undefined (%s=0)", formula))
writeLines(paste0(name, ": ", value))
